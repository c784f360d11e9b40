"""A parse as a tree, for the rules to walk."""

from collections.abc import Iterable, Iterator

from museec import Parse


class Node:
    """A token and the phrase that it heads. Punctuation has a place in line but none in the tree,
    because parsers attach it at random."""

    def __init__(self, line: list["Node"], index: int, parse: Parse) -> None:
        token = parse.tokens[index]
        self.line, self.index = line, index
        self.text, self.word, self.lemma = token.text, token.text.lower(), token.lemma.lower()
        self.pos, self.tag, self.relation = token.pos, token.tag, token.relation
        self.morphology = token.morphology
        self.is_word = any(map(str.isalnum, token.text))
        self.head = self
        self.children: list[Node] = []
        self.first = self.last = index  # of the phrase's words
        self.entity = ""  # the type of the entity that holds the token
        self.continues_entity = False
        for entity in parse.entities:
            if entity.start <= token.start < entity.end:
                self.entity, self.continues_entity = entity.type, entity.start < token.start

    def child(self, *relations: str) -> "Node | None":
        return next((child for child in self.children if child.relation in relations), None)

    def ancestors(self) -> Iterator["Node"]:
        node = self
        while node.head is not node:
            node = node.head
            yield node

    @property
    def phrase(self) -> list["Node"]:
        return self.line[self.first : self.last + 1]

    @property
    def is_contiguous(self) -> bool:
        return all(each is self or self in each.ancestors() for each in self.phrase if each.is_word)

    def word_at(self, index: int) -> str:
        """The word at a place in the sentence, or "" beyond its ends."""
        return self.line[index].word if 0 <= index < len(self.line) else ""

    @property
    def before(self) -> str:
        return self.word_at(self.first - 1)

    @property
    def after(self) -> str:
        return self.word_at(self.last + 1)

    @property
    def ends_sentence(self) -> bool:
        return self.after == "." and self.last + 2 == len(self.line)


def wording(nodes: Iterable[Node]) -> str:
    return " ".join(each.word for each in nodes)


def build_tree(parse: Parse) -> Node | None:
    """The root, if there is exactly one."""
    line: list[Node] = []
    line.extend(Node(line, index, parse) for index in range(len(parse.tokens)))
    for node, token in zip(line, parse.tokens, strict=True):
        node.head = line[token.head]
    for node in line:
        # "$" and "%" belong to their phrases.
        if node.head is not node and (node.is_word or node.pos != "PUNCT"):
            node.head.children.append(node)
            for ancestor in node.ancestors():
                ancestor.first = min(ancestor.first, node.index)
                ancestor.last = max(ancestor.last, node.index)
    roots = [node for node in line if node.head is node]
    return roots[0] if len(roots) == 1 else None
