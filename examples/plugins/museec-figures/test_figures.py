import museec
from museec.testing import check

TEXT = "The mill sells flour and bread. Mill flour makes good bread. Profit was 40 million in May."


def test_keeps_the_contract():
    check("objective", "figures", [TEXT])


def test_the_share_decides_between_figures_and_topic():
    def best(share):
        options = {"figures.share": share}
        return museec.summarize(TEXT, sentences=1, objective="figures", options=options).text

    assert "40 million" in best(0.9)
    assert "flour" in best(0)
