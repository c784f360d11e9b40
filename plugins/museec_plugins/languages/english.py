"""English."""

from museec_toolkit.language import word_list
from museec_toolkit.snowball import SnowballPreprocessor


class English(SnowballPreprocessor):
    stop_words = word_list("""
        a an the this that these those some any each every either neither no all both such another
        other much many more most few less several own same
        i me my myself we us our ours ourselves you your yours yourself yourselves he him his
        himself she her hers herself it its itself they them their theirs themselves
        who whom whose which what when where why how whatever whoever there here
        am is are was were be been being have has had having do does did doing
        will would shall should can could may might must
        about above across after against along among around as at before behind below between
        beyond by despite down during for from in into near of off on onto out over per since
        through throughout to toward towards under until up upon via with within without
        and or but nor so yet if because although though while whereas unless whether than then
        not also too very just only even still again ever however thus therefore
        i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he's he'll he'd she's
        she'll she'd it's it'll they're they've they'll they'd that's there's here's what's who's
        let's isn't aren't wasn't weren't don't doesn't didn't hasn't haven't hadn't won't
        wouldn't can't cannot couldn't shouldn't
        oh ok okay uh um hmm mm yeah yes
    """)
    titles = word_list("rev hon gen col lt maj capt sgt cpl adm gov sen rep pres mt messrs v viz")
    abbreviations = word_list("""
        st jr sr inc ltd co corp bros dept univ ave blvd rd ft approx eds sp spp var calif fla
    """)
    number_labels = word_list("""
        no nos vol vols pp pl ch chap sec art para fig figs eq eqs ref refs op ca est suppl jan feb
        mar apr jun jul aug sep sept oct nov dec
    """)
    dependent_openers = word_list("""
        he she it they his her its their him them this these those that such he's she's it's
        they're that's however but and or so also yet thus therefore hence moreover furthermore
        nevertheless nonetheless meanwhile instead then consequently additionally similarly
        likewise conversely otherwise besides still accordingly subsequently afterwards finally
        another both neither
    """)

    def __init__(self) -> None:
        super().__init__("english")
