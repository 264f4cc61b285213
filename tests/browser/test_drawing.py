"""A redraw uses old elements again, which the player must never notice."""

REDRAW = """async (focused) => {
    const { draw, h } = await import("tableside/dom");
    const appeared = [];
    const card = (key, props) =>
        h("div.card", { key, appear: () => appeared.push(key), ...props },
            h("input", { value: key }),
            h("details", { unfolded: () => `About ${key}` }, h("summary", {}, "More")));
    const holder = document.body.appendChild(document.createElement("div"));
    draw(holder, card("tank", { "data-tone": "bad" }));
    const old = holder.firstChild;
    old.querySelector("details").open = true;
    if (focused) old.querySelector("input").focus();
    draw(holder, card("squad"));
    await null;
    const { value } = holder.querySelector("input");
    const found = [holder.firstChild === old, holder.innerHTML, value];
    holder.remove();
    return [...found, appeared];
}"""


def test_a_card_that_is_used_again_keeps_nothing_and_a_focused_one_is_not_used(phone):
    html = '<div class="ts-card"><input><details><summary>More</summary></details></div>'
    for focused in (False, True):
        assert phone.evaluate(REDRAW, focused) == [not focused, html, "squad", ["tank", "squad"]]
