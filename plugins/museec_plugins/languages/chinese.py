"""Chinese, simplified or traditional. The toolkit finds its words, and they need no stemming."""

from museec_toolkit.language import Preprocessor, word_list


class Chinese(Preprocessor):
    stop_words = word_list("""
        的 地 得 之 了 着 著 过 過 吗 嗎 呢 吧 啊 呀 所 等 等等
        我 你 您 他 她 它 我们 我們 你们 你們 他们 他們 她们 她們 它们 它們 们 們 自己 其 其中 其他
        我的 你的 他的 她的 它的 这 這 那 此 该 該 这个 這個 那个 那個 这些 這些 那些 这样 這樣
        这种 這種 这里 這裡 那里 那裡 这是 這是 每 各 某 一些 一个 一個 个 個 任何 所有 谁 誰
        什么 什麼 哪 怎么 怎麼 如何
        是 为 為 有 没 沒 没有 沒有 不 不是 就是 也是 都是 的是 未 会 會 能 可 可以 要 将 將 应 應
        在 于 於 从 從 自 向 对 對 到 至 把 被 给 給 由 以 跟 比 关于 關於 对于 對於 根据 根據
        上 下 中 里 裡 内 內 后 後 时 時 之后 之後 之前 之间 之間
        和 与 與 及 以及 或 或者 而 而且 并 並 并且 並且 且 但 但是 不过 不過 然而 可是 因 因为
        因為 由于 由於 所以 因此 如果 虽然 雖然 为了 為了 则 則 即 此外 另外 于是 於是 然后 然後
        也 都 就 还 還 又 再 才 很 更 最 只 已 已经 已經 曾 亦 仍 却 卻 便
    """)
    # Chinese has none of its own, but quotes Latin names and references.
    titles = word_list("st")
    abbreviations = word_list("inc ltd co jr")
    number_labels = word_list("no vol")
    dependent_openers = word_list("""
        他 她 它 他们 他們 她们 她們 它们 它們 他的 她的 它的 其 其中 这 這 那 此 该 該 这个 這個
        这些 這些 这样 這樣 这种 這種 这是 這是 那些 但 但是 不过 不過 然而 可是 而 而且 并且 並且
        因此 所以 于是 於是 此外 另外 然后 然後 随后 隨後 同时 同時 之后 之後 此后 此後
    """)
