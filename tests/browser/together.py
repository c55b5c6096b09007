"""Several people who play on at once."""

import time

PATIENCE_SECONDS = 240

# Looking and clicking are one step, since a teammate can take the question away in between.
ANSWER_UNLESS_SEEN = """words => {
    if (document.querySelector('.rail .log')?.textContent.includes(words)) return true;
    if (!document.querySelector('.table[data-prompt]')) return false;
    const choices = [
        '.main-button[aria-disabled="false"]',
        '.side[data-near="false"] [data-mark="target"]',
        '[data-mark="target"], [data-mark="option"]',
    ];
    choices.map(each => document.querySelector(each)).find(Boolean)?.click();
    return false;
}"""


def play_together(people, until):
    """Whoever is asked answers plainly, until the log has these words for all of them."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        behind = [each for each in people if not each.page.evaluate(ANSWER_UNLESS_SEEN, until)]
        if not behind:
            return
        behind[0].page.wait_for_timeout(50)
    raise AssertionError(f"the game never came to {until}: {people[0].log()[-5:]}")
