"""Show trafilatura the story on a page of several articles, of which it would read the first."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

# Classes of what stands beside a story.
_ASIDE = re.compile(r"teaser|(?<!\S)(?:related|comment(?!ary)|promo|sidebar|recommend)", re.I)


class _Post(NamedTuple):
    element: Any
    asides: frozenset[str]  # the words that mark it, or something around it, as beside the story
    headline: bool  # it holds an <h1>


def gather_posts(body: Any, contents: list[Any]) -> None:
    """`contents` are the elements whose class names an article's text, the first in each parent."""
    named = {
        each
        for first in contents
        for each in (first, *first.itersiblings(first.tag))
        if each.get("class") == first.get("class") and (each is first or each.get("class"))
    }
    scope, candidates = body, named | set(body.iter("article"))
    while posts := list(_outermost(scope, candidates, frozenset())):
        story = max(posts, key=_weight)
        peers = [post.element for post in posts if _are_peers(post, story)]
        for post in posts:
            if post.asides - story.asides:
                post.element.clear(keep_tail=True)
            if not _are_peers(post, story):
                for element in post.element.iter():
                    if element in candidates:
                        element.tag = "div"
                        element.attrib.clear()
        if len(peers) > 1:
            _wrap(peers)
            return
        # A story may come in several parts. An <article> inside it is a comment or a quotation.
        scope, candidates = story.element, named


def _outermost(scope: Any, candidates: set[Any], asides: frozenset[str]) -> Iterator[_Post]:
    for child in scope:
        if len(child) or child in candidates:
            names = f"{child.get('class', '')} {child.get('id', '')}"
            marks = asides.union(_ASIDE.findall(names), {child.tag} & {"aside"})
            if child in candidates:
                yield _Post(child, marks, child.find(".//h1") is not None)
            else:
                yield from _outermost(child, candidates, marks)


def _weight(post: _Post) -> float:
    """The length of its text, which counts for more under the headline and less in an aside."""
    length: float = post.element.xpath("string-length(normalize-space())")
    return length * (3 if post.headline else 1) / 10.0 ** len(post.asides)


def _are_peers(post: _Post, story: _Post) -> bool:
    """Whether they are entries of one list: side by side, or alike and each in a wrapper."""
    one, other = post.element, story.element
    if post.asides != story.asides:
        return False
    alike = one.get("class", "").split()[:1] == other.get("class", "").split()[:1]
    if one.getparent() is other.getparent():
        return alike or not story.headline
    return alike and _path(one) == _path(other)


def _path(element: Any) -> list[str]:
    return [each.tag for each in (element, *element.iterancestors())]


def _wrap(peers: list[Any]) -> None:
    """Mark all that the peers' nearest common ancestor holds as one article's text."""
    around_last = set(peers[-1].iterancestors())
    parent = next(each for each in peers[0].iterancestors() if each in around_last)
    for peer in peers:
        peer.tag = "div"
        peer.attrib.clear()
    wrapper = parent.makeelement("div", itemprop="articleBody")
    wrapper.extend(list(parent))
    parent.append(wrapper)
