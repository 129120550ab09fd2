"""HTML for tokens, in three layers, each of which works if those after it are stripped.

1. Elements: `pre`, `b` and `i`, and `details` for folding.
2. Colors in `style` attributes, halfway between black and white so that they show on both.
3. A style sheet, which mixes those colors with that of the page's text, and so suits any theme without
   knowing it; and event handlers, which light up a name's other occurrences.
"""

from __future__ import annotations

import html
import itertools
from collections.abc import Iterable, Sequence

from .tokens import Line, Token

_DEEPEST_FOLD = 64  # browsers limit how deeply elements nest

# By kind of token: the element, the class and the color.
_LOOKS = {
    "operation": ("b", "mk-o", "#9a55e8"),
    "value": ("span", "mk-v", "#2079e0"),
    "block": ("span", "mk-b", "#d6409f"),
    "symbol": ("span", "mk-y", "#d6409f"),
    "type": ("span", "mk-t", "#0b8a82"),
    "attribute": ("span", "mk-a", "#a87100"),
    "number": ("span", "mk-n", "#d1560f"),
    "string": ("span", "mk-s", "#2f8c33"),
    "comment": ("i", "mk-c", "#757b85"),
    "gap": ("i", "mk-g", "#757b85"),
}

_SHEET = (
    """
.mlirkit pre{margin:0!important;padding:0!important;border:0;background:none!important;color:inherit!important;
 font:var(--jp-code-font-size,13px)/1.45 var(--jp-code-font-family,var(--vscode-editor-font-family,monospace));
 white-space:pre!important;text-align:left}
.mlirkit>pre{padding:4px 0 4px 18px!important;overflow:auto;max-height:46em}
.mlirkit details{margin:0;padding:0;border:0}
.mlirkit summary{position:relative;margin:0;padding:0;cursor:pointer;font:inherit}
.mlirkit summary::-webkit-details-marker{display:none}
.mlirkit summary::before{content:"";position:absolute;left:-14px;top:.42em;width:5px;height:5px;opacity:.55;
 border:solid;border-width:0 1.5px 1.5px 0;transform:rotate(45deg)}
.mlirkit summary:hover::before{opacity:1}
.mlirkit details:not([open])>summary::before{transform:rotate(-45deg)}
.mlirkit details:not([open])>summary .mk-f::after{content:"\\22EF";margin-left:.5em;padding:0 .5em;border-radius:4px;
 background:#8884}
.mlirkit .mk-on{background:#f5b80030;box-shadow:0 0 0 1px #d99e00;border-radius:2px}
.mlirkit .mk-note{margin:4px 0 4px 18px;font:12px/1.4 system-ui,sans-serif;opacity:.75}
.mlirkit table{width:100%;margin:0;border-collapse:collapse;table-layout:fixed;color:inherit}
.mlirkit table tbody tr{background:none!important}
.mlirkit table td{padding:0 6px;border:0;vertical-align:top;text-align:left;max-width:none}
.mlirkit td pre{white-space:pre-wrap!important;overflow-wrap:anywhere;word-break:normal;
 padding-left:10ch!important;text-indent:-10ch}
.mlirkit table .mk-l{text-align:right;opacity:.6;padding:0 2px}
.mlirkit .mk-l pre{white-space:pre!important;padding:0!important;text-indent:0;text-align:right}
.mlirkit table .mk-skip{text-align:center;background:#8882;font:12px/1.8 system-ui,sans-serif}
.mlirkit .mk-trace{padding-left:18px}
.mlirkit .mk-step{display:block;padding:2px 0;font:13px/1.5 system-ui,sans-serif}
.mlirkit .mk-step::before{top:.62em}
.mlirkit .mk-idle{opacity:.6}
.mlirkit .mk-trace table{margin:2px 0 8px!important}
.mlirkit pre.mk-failed{white-space:pre-wrap!important;padding:4px 8px!important;background:#f8514922!important}
.mlirkit del,.mlirkit ins{text-decoration:none;border-radius:2px}
.mlirkit del{background:#f8514940}.mlirkit ins{background:#2ea04345}
""".replace("\n", "")
    + "".join(
        f".mlirkit .{name}{{color:color-mix(in oklab,{color} 78%,currentColor)!important}}"
        for _, name, color in _LOOKS.values()
    )
)

# "7" is a value or a group of results, and "7#1" one of that group.
_LIGHT_UP = (
    "for(const e of this.querySelectorAll('.mk-on'))e.classList.remove('mk-on');"
    "const n=event.type=='mouseover'&&event.target.dataset.n;"
    "if(n)for(const e of this.querySelectorAll('[data-n]')){const m=e.dataset.n;"
    "if(m==n||m==n.split('#')[0]||n==m.split('#')[0])e.classList.add('mk-on')}"
)


def remarks(notes: Iterable[str]) -> str:
    return "".join(f'<p class="mk-note"><i>{html.escape(note)}</i></p>' for note in notes)


def view(body: str, notes: Iterable[str] = ()) -> str:
    """Return a whole view, given its markup and the text of the notes below it."""
    handlers = f'onmouseover="{html.escape(_LIGHT_UP)}" onmouseleave="this.onmouseover(event)"'
    classes = "mlirkit tex2jax_ignore mathjax_ignore"  # for MathJax 2 and 3, which would typeset $x$
    return f'<div class="{classes}" {handlers}><style>{_SHEET}</style>{body}{remarks(notes)}</div>'


def highlight(tokens: Iterable[Token], label: str = "") -> str:
    """Return the markup of tokens. Names light up together only if they have the same label."""
    parts = []
    for token in tokens:
        text = html.escape(token.text, quote=False)
        if token.kind != "plain":
            element, name, color = _LOOKS[token.kind]
            member = "".join(token.text.partition("#")[1:]) if token.kind == "value" else ""
            link = f' data-n="{label}{token.entity}{html.escape(member)}"' if token.entity else ""
            text = f'<{element} class="{name}" style="color:{color}"{link}>{text}</{element}>'
        parts.append(text)
    return "".join(parts)


def listing(lines: Sequence[Line]) -> str:
    """Return the markup of lines, with regions that fold."""
    parts = ["<pre>"]
    folds: list[bool] = []  # whether each open region has a `details`
    for line, following in itertools.zip_longest(lines, lines[1:]):
        if line.closes and folds and folds.pop():
            parts.append("</details>")
        if line.opens:
            folds.append(following is not None and not following.closes and len(folds) < _DEEPEST_FOLD)
        if line.opens and folds[-1]:
            head, brace = highlight(line.tokens[:-1]), highlight(line.tokens[-1:])
            parts.append(
                f'<details open><summary style="display:block">{head}<span class="mk-f">{brace}</span>\n</summary>'
            )
        else:
            parts.append(highlight(line.tokens) + "\n")
    return "".join(parts) + "</details>" * sum(folds) + "</pre>"
