"""Pages that stand in an article's place: paywalls, consent walls, error pages and front pages.

A phrase counts only when little else is on the page, since articles also carry notices and write about them.
"""

import re
from html import unescape
from urllib.parse import urlsplit

from core.addresses import is_front_page
from core.text.words import count_words

PAYWALL = "The page is behind a paywall."
MISSING = "The page no longer exists."
NO_ARTICLE = "No article was found on the page."
_CONSENT = "The page asks for consent to cookies first."
_BROWSERS_ONLY = "The site shows the page only to a web browser."

# In words.
_LONGEST_WALL = 1500
_LONGEST_PREVIEW = 200
_LONGEST_LEFTOVER = 50
_SHORTEST_ARTICLE = 20


def _any_of(*phrases: str) -> re.Pattern[str]:
    return re.compile("|".join(phrases), re.IGNORECASE | re.MULTILINE)


_TAG = re.compile(r"<[^<>]*>")
_HEADING = re.compile(r"<(?:title|h1)[^<>]{0,200}>\s*([^<]{1,200})", re.IGNORECASE)
_WE_OR_YOU = _any_of(r"\b(?:we|our|your?|wir|unsere?|ihre?|nous|nos|vous|vo(?:s|tre)|wij|uw?|мы|вы)\b|amos\b|iamo\b")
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
    r"\b(?:page|article|story|content) not found|^not found\b",
    r"\b(?:(?:this|requested|the) (?:page|article|story|content)|(?:page|article|story) you)\b[^.\n]{0,40}"
    r"(?:not (?:be )?found|can['’]t be found|n[o'’]t exist|no longer (?:exists|available)"
    r"|has (?:been )?(?:moved|removed|expired|deleted))",
    r"(?:n['’]t|not|unable to)(?: seem to)? find (?:the|that|this|what) (?:page|article|story|you)",
    r"\berror 404\b|\b404\W{1,3}(?:error|not found|page)|^404(?: [|–-]|\s*$)|\bnothing (?:was )?found\b",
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


def wall_in_page(markup: str, text: str, marked_as_paid: bool) -> str | None:
    """`markup` is the page without its scripts, and `text` what was extracted as its article."""
    words, paragraphs = count_words(text), text.split("\n\n")
    if words > _LONGEST_WALL:
        return None
    notices = [each for each in paragraphs if _ABOUT_CONSENT.search(each) and _WE_OR_YOU.search(each)]
    if _ASKING_CONSENT.search(text) and sum(map(count_words, notices)) > words / 2:
        return _CONSENT
    gate = _PAYING.search(text)
    if gate and count_words(text[: gate.start()]) < _LONGEST_PREVIEW and words < 2 * _LONGEST_PREVIEW:
        return PAYWALL
    if words >= _LONGEST_PREVIEW:
        return None
    # Extraction tends to drop the notice itself, and to leave what stood around it.
    everything = unescape(_TAG.sub(" ", markup))
    opening = "\n".join([*map(unescape, _HEADING.findall(markup)[:2]), *paragraphs[:3]])
    if marked_as_paid or _PAYING.search(everything):
        return PAYWALL
    if _NOT_FOUND.search(opening):
        return MISSING
    if _CHECKING_BROWSER.search(opening):
        return _BROWSERS_ONLY
    if words < _LONGEST_LEFTOVER and _ASKING_CONSENT.search(everything):
        return _CONSENT
    return NO_ARTICLE if words < _SHORTEST_ARTICLE else None
