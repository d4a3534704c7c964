"""What error pages and walls say, in lower case.

A `_TITLE` must be a whole title or heading. The others must begin a sentence, but for filler and markup.
"""

import re

_APOLOGY = (
    r"(?:(?:we(?:'re| are) |i'm )?(?:very |so )?sorry|oops|whoops|uh[- ]oh|unfortunately|hmm+|error|404|please|but"
    r"|(?:it )?(?:looks|seems) like|it (?:seems|appears)(?: that)?|很?抱歉|对不起|哎呀|请)"
)


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{_APOLOGY}[\s,!.:，！：–—-]*){{0,3}}(?:{'|'.join(patterns)})")


_THING = r"(?:web ?page|page|url|article|content|document|file|resource|post|story|link|doi)"
_WANTED = (
    r"(?: (?:that )?you(?:'re|'ve| are| were| have)? (?:requested|looking for|trying to \w+|tried to \w+|asked for))"
)
_CANNOT = r"(?:can ?not|can't|could ?not|couldn't)"
_GONE = (
    rf"(?:{_CANNOT} be (?:found|located)|(?:was |is )?not found|wasn't found|(?:does not|doesn't|no longer) exists?"
    r"|(?:does not|doesn't) (?:seem|appear) to exist|is no longer (?:available|here)|isn't (?:here|available)"
    r"|(?:has|may have|might have) been (?:removed|deleted|moved or deleted))"
)
_GONE_IN_CHINESE = (
    r"(?:[您你]所?要?(?:访问|查找|请求|浏览|找)的|该|此|这个)?(?:页面|网页|文章|内容|链接)"
    r"(?:可能)?(?:不存在|未找到|没有?找到|找不到|无法找到|已?经?被?删除|已失效|走丢|不见)"
    r"(?![^，。]{0,6}(?:时|的|是|怎么|如何))[^，。]{0,12}"
    r"|(?:找不到|未找到|没有找到|无法找到)(?:该|此|[您你][^，。]{0,6}的)?(?:页面|网页)"
)

MISSING_TITLE = _any_of(
    rf"(?:(?:http |error )*(?:404|410)(?: error)?[\s:.,–—-]*)?(?:(?:the |this |that )?{_THING} {_GONE}|not found)"
    r"(?: \(?(?:error )?404\)?)?",
    r"(?:http |error )*404(?: error| page|错误|页面)?|410 gone|nothing (?:was )?found|no such page",
    rf"(?:the |this |that )?{_THING}{_WANTED} {_GONE}",
    rf"we {_CANNOT} find (?:that|this|the) {_THING}{_WANTED}?",
    r"seite nicht gefunden|page (?:introuvable|non trouvée)|p[áa]gina (?:no|não) encontrada|pagina non trovata",
    r"страница не найдена|ページが見つかりません(?:でした)?",
    _GONE_IN_CHINESE,
)
MISSING = _any_of(
    rf"(?:the requested {_THING}(?: /\S*)?|(?:the|this|that) {_THING}{_WANTED}|(?:this|that) {_THING}|the page)"
    rf" {_GONE}(?! (?:when|if|error|message|is|means|until|unless|in \d)\b)",
    rf"we (?:{_CANNOT}|(?:are|were) unable to|didn't) (?:seem to )?(?:find|locate)"
    rf" (?:(?:that|this|the) {_THING}|what you)",
    r"nothing was found at this location|page not found\W*$",
    _GONE_IN_CHINESE,
)
_DOMAIN = r"(?:(?:this|the) domain(?: name)?(?: \S+\.\w+)?|[\w-]+(?:\.[\w-]+)+)"
PARKED = _any_of(
    rf"{_DOMAIN} (?:is|may be|might be) (?:for sale|available for (?:sale|purchase)|parked)",
    r"buy this domain|this (?:web ?)?page is parked|this domain(?: name)? has expired",
    r"(?:该|此|本|这个)?域名(?:正在|可以?)?(?:出售|转让|已过期|已到期)",
)
BOT_TITLE = _any_of(
    r"just a moment|one moment,? please|attention required|access (?:to this page has been )?denied|(?:403 )?forbidden",
    r"are you a (?:robot|human)\??|robot or human\??|(?:robot|bot|security|browser) (?:check|verification)|captcha",
    r"(?:human )?verification(?: required)?|pardon our interruption|request (?:rejected|blocked)|client challenge",
    r"checking your browser.*|ddos-guard|making sure you're not a bot|too many requests|one more step",
    r"(?:百度)?安全验证|人机验证|访问验证|验证码|环境异常|访问被拒绝|访问受限",
)
BOT = _any_of(
    r"(?:verify(?:ing)?|confirm|prove|making sure) (?:that )?you(?: are|'re) (?:a )?(?:human|not a (?:ro)?bot)",
    r"checking (?:your browser|if the site connection is secure)|enable javascript and cookies to continue",
    r"complete the (?:security check|captcha|challenge)|press (?:&|and) hold|enable js and disable any ad ?blocker",
    r"(?:our systems have|we've|we have) detected unusual (?:traffic|activity)|you have been blocked",
    r"you (?:don't|do not) have permission to access|request unsuccessful|the requested url was rejected",
    r"access to this page has been denied|as you were browsing|we just need to make sure you're not a robot",
    r"to continue, please click the box|this website is using a security service|\S+ needs to review the security",
    r"(?:完成|进行)(?:下方|以下|安全|人机)*验证|当前环境异常|[您你]的访问(?:过于频繁|异常)|(?:向右)?[拖滑]动滑块",
)
BOT_MARKUP = re.compile(
    r"_cf_chl_opt|cf-browser-verification|captcha-delivery\.com|px-captcha|_Incapsula_Resource|awswaf|g-recaptcha"
    r"|h-captcha|cf-turnstile"
)
_JOIN = r"(?:subscribe|sign (?:in|up)|log ?in|register|create (?:a free|an) account|become a (?:member|subscriber))"
PAYWALL = _any_of(
    rf"{_JOIN}(?: now| today| for free)?(?: or {_JOIN})? to (?:continue(?: reading|\W*$)|keep reading"
    r"|(?:read|view|access|unlock|see) (?:the (?:full|rest|entire|whole)|this (?:article|story|content|page|post)))",
    rf"to (?:continue reading|keep reading|read the (?:full|rest)|(?:read|view|access) this)[^.]{{0,40}}{_JOIN}",
    r"this (?:article|story|content|post|page) is (?:only |exclusively )?(?:available |reserved |exclusive )?"
    r"(?:only |exclusively )?(?:for|to) (?:our )?(?:paid |paying |premium |registered )?(?:subscribers|members|users)",
    r"you(?:'ve| have) (?:reached|used|read) (?:all )?(?:your|the)[^.]{0,30}"
    r"(?:free (?:articles?|stories)|article limit)",
    r"you (?:must|need to) (?:be (?:logged|signed) in|log ?in|sign in) to (?:view|read|access|see|continue)",
    r"(?:登录|订阅|付费|开通会员)后?(?:即?可以?)?(?:继续)?(?:阅读|查看)(?:全文|完整|剩余|全部|[。！]?$)|先登录",
)
LOG_IN_TITLE = _any_of(
    r"(?:log ?in|sign[- ]in)(?: or (?:sign up|register)| to [\w .]{1,30}| required)?|subscribe to read",
    r"authentication required|(?:用户|账号)?登录",
)
PASSWORD_FIELD = re.compile(r"type\s*=\s*[\"']?password", re.I)
CONSENT_TITLE = _any_of(
    r"before you continue(?: to .{1,30})?|we (?:value|care about) your privacy|your privacy choices|bevor sie .{1,40}",
    r"consent required|cookies? (?:are )?(?:required|disabled)",
)
CONSENT = _any_of(
    r"(?:we|(?:this|our) (?:web ?)?site)(?: and our (?:\d+ )?partners)? (?:uses?|stores?)"
    r"[^.]{0,40} (?:cookies|on a device)",
    r"(?:accept|enable) cookies to continue|(?:我们|本网站|本站)使用\s?cookie",
)
SCRIPTS = _any_of(
    r"(?:you (?:need to|must) )?(?:enable|turn on|activate) javascript|loading\W*$|(?:正在)?加载中?\W*$",
    r"javascript (?:is (?:required|disabled|not (?:enabled|available))|must be enabled)",
    r"(?:this|the|our) [\w ]{1,20} (?:requires|needs) javascript|.{1,40} doesn't work properly without javascript",
    r"(?:[您你]?需要)?(?:启用|开启)\s?javascript",
)
OUTAGE_TITLE = _any_of(
    r"(?:50\d )?(?:service (?:temporarily )?unavailable|internal server error|bad gateway|gateway time-?out)",
    r"(?:site |website )?(?:is )?(?:under|down for) maintenance|(?:网站|系统)维护中",
)
OUTAGE = _any_of(r"(?:the|this|our) (?:server|site|website|service) (?:is|encountered)|we(?:'ll| will) be back")
# The filler of such pages, found anywhere in a sentence.
ADVICE = re.compile(
    r"\b(?:please|you|your|try|home ?page|go back|return to|search|contact|sorry|ray id|reference|all rights reserved"
    r"|(?:may|might) have (?:been )?(?:moved|removed|deleted|renamed)|related (?:links|searches)|make an offer)\b"
    r"|©|[请您你]|首页|返回"
)
ON_CONSENT = re.compile(r"cookie|consent|privacy|\b(?:accept|reject|agree|partners|ads|personali[sz]ed?)\b|同意|隐私")
ON_SCRIPTS = re.compile(r"javascript|browser|enable it|please wait|浏览器")
