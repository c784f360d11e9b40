import pytest

import museec
from museec_plugins.wecom.units import find_units


@pytest.fixture
def shortest():
    """A text's first sentence without every unit that the rules and guards let go."""

    def shortest(text, language="en"):
        job = museec.default_summarizer().prepare(text, language=language)
        [sentence] = find_units(job, [0])
        return sentence.without(sentence.units).text

    return shortest
