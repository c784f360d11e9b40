import museec


def language(tag):
    return museec.default_summarizer().registry.get("language", tag)


def analyze(text, tag="en"):
    return language(tag).analyze(museec.Document(text))


def sentences(text, tag="en"):
    analysis = analyze(text, tag)
    return [text[start:end] for start, end in zip(analysis.starts, analysis.ends, strict=True)]


def tokens(text, tag="en"):
    analysis = analyze(text, tag)
    spans = zip(analysis.token_starts, analysis.token_ends, strict=True)
    return [text[start:end] for start, end in spans]


def stops(text, tag="en"):
    analysis = analyze(text, tag)
    return analysis.stop[analysis.terms].tolist()
