"""Pages that stand in an article's place: paywalls, consent walls, error pages and front pages.

A phrase counts only when little else is on the page, since articles also carry notices and write about them.
"""

import re
from urllib.parse import urlsplit

from core.addresses import is_front_page
from core.text.words import count_words

PAYWALL = "The page is behind a paywall."
MISSING = "The page no longer exists."
NO_ARTICLE = "No article was found on the page."
_CONSENT = "The page asks for consent to cookies first."
_BROWSERS_ONLY = "The site shows the page only to a web browser."

_LONGEST_PREVIEW = 200
_LONGEST_NOTICE = 150
_SHORTEST_ARTICLE = 20


def _any_of(*phrases: str) -> re.Pattern[str]:
    return re.compile("|".join(phrases), re.IGNORECASE)


_MARKED_AS_PAID = re.compile(r'"isAccessibleForFree"\s*:\s*"?false', re.IGNORECASE)
_PAYING = _any_of(
    r"\b(?:subscribe|subscription|sign (?:in|up)|log ?in|register|account|member)\b[^.\n]{0,60}"
    r"\bto (?:continue|keep reading|unlock|(?:read|access|view) (?:this|the (?:full|rest|whole)|on\b))",
    r"\b(?:to (?:continue|keep) reading|to read (?:this|the (?:full|rest)))[^.\n]{0,60}\b(?:subscri|sign|log|regist)",
    r"\b(?:continue|keep) reading with\b|\bunlock (?:this|the full) (?:article|story)",
    r"\balready (?:a |an )?(?:\w+ )?(?:subscriber|member|have an account|subscribed)\?",
    r"\b(?:article|story|content|post) is (?:only |exclusively )?"
    r"(?:for|(?:available|reserved|exclusive) (?:only )?(?:to|for)) (?:\w+ ){0,2}(?:subscribers|members)",
    r"\b(?:subscribers|members)[ -]only\b",
    r"\byou(?:['’]ve| have) (?:reached|used|read) [^.\n]{0,40}(?:limit|free (?:articles|stories))",
    r"\b(?:subscribe|get) [^.\n]{0,30}(?:unlimited|full) (?:digital )?access|\bsubscription (?:is )?required",
    r"réservée? (?:à nos|aux) abonnés|déjà abonné|bereits abonnent|nur für abonnenten|weiterlesen mit|um weiterzulesen",
    r"(?:exclusivo|solo) para (?:suscriptores|assinantes)|suscríbete para|riservat[oa] agli abbonati",
    r"alleen voor abonnees|только для подписчиков|有料会員|付费(?:阅读|会员)",
)
_ASKING_CONSENT = _any_of(
    r"\bwe(?: and our [^.\n]{0,30}partners)? (?:use|store|process)\b[^.\n]{0,60}(?:cookies|device|personal data)",
    r"\b(?:site|website) uses cookies|\bwe (?:value|care about|respect) your privacy|\bbefore you continue",
    r"\b(?:accept|reject|allow) (?:all|(?:our |the use of )?cookies)\b|\bmanage (?:your )?(?:privacy|cookie|consent)",
    r"\b(?:wir|nous|utilizamos|usamos|utilizziamo|wij?|we gebruiken)\b[^.\n]{0,60}cookie|используем[^.\n]{0,30}cookie",
)
_ABOUT_CONSENT = _any_of(
    r"cookie|consent|privacy|personal data|partners|personali[sz]|\byour (?:data|device|choices|preferences|settings)",
    r"legitimate interest|advertis|einwillig|zustimm|datenschutz|données|privacidad",
)
_NOT_FOUND = _any_of(
    r"\b(?:page|article|story|content|post)\b[^.\n]{0,50}(?:not (?:be )?found|can(?:no|['’])t be found"
    r"|n(?:o|['’])t exist|no longer (?:exists|available)"
    r"|(?:has|have) (?:been )?(?:moved|removed|expired|deleted))",
    r"(?:n['’]t|not|unable to)(?: seem to)? find (?:the|that|this|what) (?:page|article|story|you)",
    r"\berror 404\b|\b404\W{1,3}(?:error|not found|page)|^404$|\bnothing (?:was )?found\b",
    r"seite[^.\n]{0,30}nicht gefunden|page (?:introuvable|non trouvée)",
    r"página n(?:o|ão) encontrada|pagina non trovata",
    r"страница не найдена|ページが見つかりません|页面不存在",
)
_CHECKING_BROWSER = _any_of(
    r"\b(?:enable|turn on) javascript|javascript is (?:disabled|required)|checking your browser|access denied",
    r"\b(?:verify|verifying|confirm) (?:that )?you(?: are|['’]re) (?:a )?(?:human|not a robot)",
    r"\b(?:unavailable|not available) in your (?:country|region|location)|disable your ad ?blocker",
)
_GATE_ADDRESS = re.compile(
    r"(?:^|/)(?:(?P<consent>(?:cookie-?)?consent|guce|cookiewall)|log-?in|sign-?in|subscribe|paywall|register)(?:[./]|$)"
)


def wall_in_redirect(asked: str, reached: str) -> str | None:
    before, after = urlsplit(asked), urlsplit(reached)
    if (before.hostname, before.path) == (after.hostname, after.path):
        return None
    gate = _GATE_ADDRESS.search(f"{after.hostname}{after.path}".lower())
    if gate and not _GATE_ADDRESS.search(f"{before.hostname}{before.path}".lower()):
        return _CONSENT if gate["consent"] else PAYWALL
    # A site's front, a section's or a language's: one short step at most, and never an article's number or slug.
    is_front = is_front_page(reached) or (
        re.fullmatch(r"/[a-z]{2}(?:-\w\w)?/?|/home/?", after.path) and not after.query
    )
    is_section = before.path.startswith(after.path.rstrip("/") + "/") and re.fullmatch(r"(?:/[a-z]+)+/?", after.path)
    if is_front or (is_section and before.path.rstrip("/") != after.path.rstrip("/")):
        return "The link leads to the site's front page."
    return None


def wall_in_page(page: str, heading: str, text: str) -> str | None:
    """`page` is the whole HTML, `heading` its title, and `text` what was extracted."""
    words, paragraphs = count_words(text), text.split("\n\n")
    if _ASKING_CONSENT.search(text) and _words_matching(_ABOUT_CONSENT, paragraphs) > 0.6 * words:
        return _CONSENT
    if words < _LONGEST_PREVIEW and _MARKED_AS_PAID.search(page):
        return PAYWALL
    if (gate := _PAYING.search(text)) and count_words(text[: gate.start()]) < _LONGEST_PREVIEW > words / 2:
        return PAYWALL
    if _NOT_FOUND.search(heading) and words < 2 * _LONGEST_NOTICE and count_words(heading) <= 10:
        return MISSING
    for phrases, problem in ((_NOT_FOUND, MISSING), (_CHECKING_BROWSER, _BROWSERS_ONLY)):
        if words < _LONGEST_NOTICE and _words_matching(phrases, paragraphs[:3]):
            return problem
    return NO_ARTICLE if words < _SHORTEST_ARTICLE else None


def _words_matching(phrases: re.Pattern[str], paragraphs: list[str]) -> int:
    return sum(count_words(paragraph) for paragraph in paragraphs if phrases.search(paragraph))
