"""English words that tell whether a phrase means a person, and which pronoun that person takes.

A gender is named by its subject pronoun: "he" or "she". None is unknown.
"""

from museec_toolkit.language import word_list

PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "hers": "she"}

# Titles that are kept with a single name: Mrs Lee is not Lee.
TITLES = dict.fromkeys(word_list("mr sir lord king prince emperor pope father uncle"), "he")
TITLES |= dict.fromkeys(
    word_list("mrs ms miss madame dame lady queen princess empress aunt"), "she"
)
PARTICLES = word_list("van von de der den di da del della du la le bin ibn al el ter -")

_MEN = word_list("""
    man boy gentleman guy lad father dad son brother husband uncle nephew grandfather grandson
    stepfather stepson boyfriend groom widower fiance monk priest bishop archbishop cardinal abbot
    duke earl baron sultan tsar caliph shah pharaoh god
""")
_WOMEN = word_list("""
    woman girl mother mom mum daughter sister wife niece grandmother granddaughter stepmother
    stepdaughter girlfriend bride widow fiancee nun abbess duchess countess baroness goddess
    actress waitress hostess heiress mistress heroine maid
""")
_PEOPLE = word_list("""
    person someone somebody anyone anybody everyone everybody nobody individual child baby kid
    teen youth adult infant parent cousin sibling spouse relative friend colleague neighbour guest
    host rival enemy ally opponent student pupil graduate scholar patient client resident tenant
    victim suspect witness accused convict criminal thief spy hostage inmate defendant plaintiff
    applicant participant respondent immigrant migrant citizen native president chief boss head
    chair executive ceo secretary deputy aide assistant agent attendant servant official diplomat
    envoy candidate delegate representative democrat republican judge justice attorney counsel
    magistrate sheriff detective constable guard general colonel major captain lieutenant sergeant
    corporal admiral marshal private veteran pilot astronaut monarch regent heir knight count
    consul saint prophet rabbi imam vicar reverend dean principal fellow expert analyst critic
    poet playwright architect surgeon nurse medic mechanic clerk chef cook coach athlete champion
    star forward captive hero villain character model celebrity tycoon billionaire millionaire
    entrepreneur merchant accountant consultant correspondent peasant slave rebel militant
    employee nominee referee refugee trustee detainee rookie junior senior male female american
    briton german newcomer incumbent advocate associate recruit pro dr prof gen sen rep gov rev
    lt col capt sgt adm st
""")
_ENDINGS = ("er", "or", "ist", "ian", "man", "person")
_THINGS = word_list("""
    answer anger banner barrier border cancer career center chamber chapter character charter
    cluster computer corner cover danger dinner disaster disorder encounter fever filter finger
    gender helicopter ladder laser layer letter manner matter meter kilometer murder newspaper
    number offer order paper power prayer quarter remainder river roster semester shelter
    shoulder silver soccer summer theater tower trailer transfer water weather winter other
    latter former january september october november december armor behavior color corridor door
    error factor favor floor harbor honor horror humor labor mirror motor rumor sector terror
    tumor list assist twist wrist
""")

# With these, "it" is as likely to be what happened, or nothing, as the thing last named.
VERBS_OF_EVENTS = word_list("""
    rain snow hail freeze get turn seem appear look sound feel happen occur begin end last take
    come go follow lead result cause mean mark make leave kill cost prove help show matter depend
    pay do work require involve become remain spark prompt trigger shock surprise allow give bring
""")

# Given names that are nearly always of one gender in English text.
_GIVEN_MEN = word_list("""
    aaron abdul abraham adam adolf ahmad ahmed alan albert alberto alexander alfred andre andrei
    andrew andy anthony anton antonio arnold arthur barack barry ben benjamin bernard bill billy
    bob bobby boris brad brian bruce bruno carl carlos charles christian christopher colin craig
    dan daniel danny dave david dennis derek diego dmitry donald douglas duncan edgar edmund
    edward edwin eric ernest ernst eugene felix fernando francesco francis francisco frank franz
    fred frederick friedrich gary geoffrey georg george gerald giovanni giuseppe gordon graham
    greg gregory hans harold harry hassan heinrich henri henry herbert howard hugh hugo ian
    ibrahim igor isaac ivan jack jacob jacques jake james jason javier jeff jeffrey jeremy jerry
    jim jimmy joe johann johannes john johnny jon jonathan jorge jose josé josef joseph josh
    joshua juan julius justin karl keith ken kenneth kevin kurt larry lawrence leo leon leonard
    lewis liam louis ludwig luis luke malcolm manuel marco marcus mario mark martin matt matthew
    maurice michael miguel mike mikhail mohamed mohammad mohammed muhammad nathan neil nicholas
    nick nicolas nigel nikolai noah norman oliver omar oscar otto pablo patrick paul pedro pete
    peter phil philip pierre rafael ralph raymond richard rick rob robert roberto roger ron
    ronald roy rudolf russell ryan samuel scott sean sebastian sergei simon stanley stefan
    stephen steve steven stuart ted theodore thomas tim timothy todd tom tommy tony victor
    vincent vladimir walter wayne wilhelm william winston wolfgang
""")
_GIVEN_WOMEN = word_list("""
    abigail ada agnes aisha alexandra alice alison amanda amelia amy ana angela anita ann anna
    anne annie audrey barbara beatrice beth betty brenda carla carmen carol caroline catherine
    charlotte chloe christina christine cindy claire clara claudia cynthia deborah denise diana
    diane donna dora doris dorothy edith eleanor elena elisabeth eliza elizabeth ella ellen emily
    emma esther eva eve fatima fiona florence frances gloria grace greta hannah harriet heather
    helen helena hillary holly ida ingrid irene irina isabel isabella isabelle jacqueline jane
    janet jennifer jenny jessica jill joan joanna joanne josephine joyce judith judy julia julie
    karen kate katherine kathleen kathryn kathy katie laura lauren leah lena lillian lily linda
    lisa liz louisa louise lucy lydia maggie margaret maria marian marie marilyn marina martha
    mary matilda megan melanie melissa michelle miriam molly monica nancy naomi natalia natalie
    natasha nicole nina nora olga olivia pamela patricia paula pauline peggy priya rachel rebecca
    rita rosa rose ruth sally samantha sandra sara sarah sharon sheila shirley sofia sonia sophia
    sophie stella stephanie susan susanna suzanne sylvia tatiana teresa theresa tina ursula
    valerie vanessa vera veronica victoria virginia wendy yvonne zoe
""")
GIVEN_NAMES = dict.fromkeys(_GIVEN_MEN, "he") | dict.fromkeys(_GIVEN_WOMEN, "she")
_NOUNS = dict.fromkeys(_MEN, "he") | dict.fromkeys(_WOMEN, "she") | TITLES


def plain(word: str) -> str:
    return word.lower().removesuffix(".")


def is_role(word: str) -> bool:
    """Whether a noun may mean a person. Erring towards yes costs only a substitution."""
    word = plain(word)
    return word in _NOUNS or word in _PEOPLE or (word.endswith(_ENDINGS) and word not in _THINGS)


def role_gender(word: str) -> str | None:
    word = plain(word)
    return "she" if word.endswith("woman") else _NOUNS.get(word)


def name_gender(name: str) -> str | None:
    """What a name's title or first word says."""
    first = plain(name.split()[0])
    return TITLES.get(first) or GIVEN_NAMES.get(first)
