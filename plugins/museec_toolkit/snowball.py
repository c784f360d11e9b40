"""A preprocessor that stems with one of the Snowball algorithms."""

import Stemmer

from museec_toolkit.language import Preprocessor


class SnowballPreprocessor(Preprocessor):
    def __init__(self, algorithm: str) -> None:
        super().__init__()
        # Its own cache is off, since the preprocessor has one.
        self._stemmer = Stemmer.Stemmer(algorithm, 0)

    def stem(self, words: list[str]) -> list[str]:
        stems: list[str] = self._stemmer.stemWords(words)
        return stems
