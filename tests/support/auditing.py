"""Checks of what is on screen: axe-core's rules, the size and place of controls, and motion."""

from tableside_site.output.downloads import Pinned, fetch

AXE = Pinned(
    "axe-core",
    "4.14.1",
    {"axe.min.js": "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c"},
    ["https://cdn.jsdelivr.net/npm/axe-core@4.14.1/"],
)

_VIOLATIONS = """async (only) => {
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const { violations } = await axe.run(within, {
        resultTypes: ["violations"], preload: false, ...(only && { runOnly: only }),
    });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(
            (node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ""}`));
}"""

_SMALL_TARGETS = """() => {
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const isInline = (element) => getComputedStyle(element).display === "inline";
    const inRunningText = (link) => {
        let block = link.matches("a") ? link : link.parentElement;
        while (isInline(block)) block = block.parentElement;
        const isAlone = block.textContent.trim() === link.textContent.trim();
        return link.matches("a, .ts-dice-in-text") && !isAlone;
    };
    return [...within.querySelectorAll("a[href], button, summary, input, select, textarea")]
        .filter((target) => target.checkVisibility() && !inRunningText(target))
        .filter((target) => {
            const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
            return Math.min(width, height) < 43.9;
        })
        .map((target) => `small: ${target.parentElement.outerHTML.slice(0, 200)}`);
}"""

_MOVING = """() => [...document.querySelectorAll("body *")].flatMap((element) =>
    [null, "::before", "::after"].filter((part) => {
        const style = getComputedStyle(element, part);
        return style.animationName !== "none" || /[1-9]/.test(style.transitionDuration);
    }).map((part) => `${element.tagName}.${element.getAttribute("class")}${part ?? ""}`))"""

_CUT_OFF = """() => {
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const scrolls = (element) => element.closest("table, .ts-wide, pre");
    return [...within.querySelectorAll("a[href], button, summary, input, select, textarea")]
        .filter((target) => target.checkVisibility() && !scrolls(target))
        .filter((target) => {
            const { left, right } = target.getBoundingClientRect();
            return left < -1 || right > document.documentElement.clientWidth + 1;
        })
        .map((target) => `cut off: ${target.outerHTML.slice(0, 200)}`);
}"""


def violations(page, only=None):
    """The serious and critical ones, in the top sheet or else on the page."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=fetch(AXE) / "axe.min.js")
    return page.evaluate(_VIOLATIONS, only)


def small_targets(page):
    """Those under 44 px either way. As in WCAG, links and dice inside running text are exempt."""
    return page.evaluate(_SMALL_TARGETS)


def cut_off(page):
    """Controls that reach past a side of the screen, other than in something that scrolls."""
    return page.evaluate(_CUT_OFF)


def spoken(page):
    """What the live regions hold for a screen reader."""
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    regions = {node["nodeId"] for node in tree if node.get("role", {}).get("value") == "status"}
    return [node["name"]["value"] for node in tree if node.get("parentId") in regions]


def moving(page):
    """Whatever has an animation or a transition."""
    return page.evaluate(_MOVING)
