"""Short answers. A message is a yes or a no only if it holds nothing else, since a yes submits a request."""

import re

from bot.dialogue.language.cues import chinese, either, english

_YES = either(
    english(
        "yes( ,)?( please)? refund( it| them| me)?",
        "yes+|yeah?|yep|yup|yah|ye|y|ok|sure|(that is|it is|all) (right|correct|fine|good)|correct|right|exactly|fine",
        "(i )?(confirm(ed)?|agreed?)|of course|absolutely|definitely|alright|(sounds|looks) (good|right|fine)",
        "(send|submit)( it| the request)?|go (ahead|on|for it)|do it|please do|proceed|no problem",
    ),
    chinese("确[认定]退[款货]|没问题|没错|确认|确定|同意|可以|正确|提交|无误|就这样|就是这样|是|好|对|行|嗯|恩|要得"),
)
_NO = either(
    english(
        "(that is|it is) (not (right|correct|it)|wrong|incorrect)|not (yet|now|right|correct|quite)|nope|nah|no|n",
        "wait|hold on|change something|do not( (send|submit)( it)?)?( yet)?|incorrect",
    ),
    chinese(
        "不是这样|先?(不要|别|不)提交|不(是|对|行|可以|正确|同意|确认|好|要(?!了))|还没|先不|等一?[等下]|否"
        "|没(?![问错])|不"
    ),
)
_THANKS = either(
    english("thanks?( you)?( (so|very) much| a lot)?( for (your|the|all the) help)?|cheers|(good ?)?bye|appreciate it"),
    chinese("谢谢|多谢|感谢|谢了|谢啦|辛苦|再见|拜拜"),
)
_PRAISE = either(english("great|perfect|good|cool|awesome|got it|many|that is all"), chinese("非常|太|知道|明白|收到"))
_FILLER = either(
    english("please|oh|ah|um|well|then|sir|madam|dear"), chinese("麻烦|[的了啊呀吧哦噢喔呢哒滴啦哈嘞亲请你您们那]")
)
_NEVER_MIND = either(
    english(
        r"never mind|forget (about )?(it|that|this)(?= [.,!]| then| thanks|$)|start (over|again)|do not bother",
        r"^(no (, )?)?(stop|quit|exit|leave it|drop it|skip it|no need)(?=[ .,!]*(thanks|thank you|please)?[ .!]*$)",
        r"i (will|am going to|decided to) keep (it|them)(?=[ .,!]*(after all|then|thanks|instead)?[ .!]*$)",
    ),
    chinese(
        "(?<![计结打预核就多少])(?<![^不]退了)(?<!^退了)(?<!退[款货])算了(?![一两多运邮]|…(?<!不)退[款货了掉]*吧)",
        "不退了|不想退了|不申请了|当我没说|重新开始|不麻烦了",
        r"(?:^|[,.!那先哦好的]|那就)(?:不用|不必|没事)[了啦](?=$|[,.!谢吧亲哈])|^不需要了(?=,?谢)|^不用,?谢谢",
    ),
)
_GREETING = either(
    english(
        "hi+|hello+|helo|hey+|hiya|howdy|greetings|good (morning|afternoon|evening|day)|(are you|(is )?anyone) t?here"
    ),
    chinese(
        "[你您]好|在[吗么嘛不]在?|有人在?[吗么嘛]|哈[喽啰罗]|嗨|早上好|[上中下]午好|晚上好|早安|^在(?=\\?|$)"
        "|^亲+(?=\\W*$)"
    ),
)
_ADDRESS = either(english("there|team|all|everyone|how are you"), chinese("客服|老板|掌柜|店家|请问"))
_QUESTION = either(
    re.compile(r"\?"),
    english(
        r"(^|(?<=[.,!] )|(?<=hi )|(?<=hello )|(?<=and )|(?<=but ))(what|when|where|why|how|who|which(?! is| was)"
        r"|(can|could|may|will|would|should|do|does|did|is|are|am|has) (i|you|we|it|my|the|this|there|they|\w+s))",
        "(want|like|need) to know|wondering",
    ),
    chinese(
        r"[吗嘛](?![a-z])|[么呢](?=$|[,.!亲])|怎么|什么时候|为什么|多久|多少|多长时间|几天|哪|谁|是否|能否|可否|请问",
        r"(?P<verb>[能可会是要行])不(?P=verb)|了没(?=$|[,.!])",
    ),
)
_LETTER = re.compile(r"\w")


def _only(wanted: re.Pattern[str], text: str, *allowed: re.Pattern[str]) -> bool:
    text, count = wanted.subn(" ", text)
    for pattern in (*allowed, _FILLER):
        text = pattern.sub(" ", text)
    return count > 0 and not _LETTER.search(text)


def says_only(wanted: re.Pattern[str], text: str, *allowed: re.Pattern[str]) -> bool:
    """Apart from politeness."""
    return _only(wanted, text, _THANKS, _PRAISE, *allowed)


def is_yes(text: str) -> bool:
    return "?" not in text and (text == "please" or _only(_YES, text, _THANKS, _PRAISE)) and not is_greeting(text)


def is_no(text: str) -> bool:
    return _only(_NO, text, _THANKS)


def is_thanks(text: str) -> bool:
    return _only(_THANKS, text, _PRAISE, _YES) or text.strip(" .!") in ("ok", "great", "perfect")


def is_greeting(text: str) -> bool:
    return _only(_GREETING, text, _ADDRESS)


def is_never_mind(text: str) -> bool:
    return bool(_NEVER_MIND.search(text))


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text))


_NOT_SURE = either(
    english(
        "not sure|unsure|no (idea|clue)|(do|can) not (know|remember|tell)|maybe|perhaps|probably|i (think|guess)",
        "(sort|kind) of|mostly|almost|partly|yes and no",
    ),
    chinese("不确定|不知道|不清楚|不记得|好像|可能|应该|大概|也许"),
)
_APOLOGY = either(english("(i am )?(so )?(sorry|afraid)|unfortunately|apologies"), chinese("对不起|不好意思|抱歉"))
_FACT_YES = re.compile(r"(yes|yeah|yep|yup|y|correct)\b|(是|对|有|嗯+)[的啊呀]?(?=$|[ ,.!])", re.ASCII)
_FACT_NO = re.compile(
    r"(no(?! (problem|worries))|nope|nah|n|not yet)(?=$| [,.!]| (it|i|they|not|never|still|sorry)\b)"
    r"|(不是|不|否|没|还没|未)[的啊呀呢]?(?=$|[ ,.!])",
    re.ASCII,
)
_ECHO = english("(it|they|i) (is|are|was|were|has|have|do|does|did|am)( not)?( been)?( still)?")
_ECHOED_VERBS = ({"is", "are", "am"}, {"was", "were"}, {"has", "have"}, {"do", "does"}, {"did"})
# What shops ask about: for each, the words for goods as they were sold, and for goods that no longer are.
_STATES = [
    (
        either(english("intact|sealed|unopened|unbroken|still (on|attached)"), chinese("完好|完整|原封|还在")),
        either(
            english("open(ed)?|unsealed|broken?|torn|tore|removed|cut|peeled|ripped|(took|taken|came) (\\w+ ){0,2}off"),
            chinese("[撕拆剪][开封掉毁]?|打开|开封|开[过了]|破[了损]|坏了"),
        ),
    ),
    (
        either(english("unused|unworn|unwashed|brand new"), chinese("全新")),
        either(english("used|worn|wore|washed"), chinese("使用|[用穿洗][过了]")),
    ),
]
_NEGATION = re.compile(r"\b(not|never|no longer)( \w+){0,2} $|(?<!是)[没未不][被曾再太]?$", re.ASCII)


def is_not_sure(text: str) -> bool:
    return bool(_NOT_SURE.search(text))


def _as_sold(text: str, state: tuple[re.Pattern[str], re.Pattern[str]]) -> set[bool]:
    return {
        as_sold != bool(_NEGATION.search(text[max(0, match.start() - 32) : match.start()]))
        for as_sold, cue in zip((True, False), state, strict=True)
        for match in cue.finditer(text)
    }


def _echoes(question: str, answer: str) -> bool:
    """To "Is the seal intact?", "it is" says yes. "It was" and "I did" answer some other question."""
    asked, said = set(question.split()), set(answer.split())
    return any(verbs & asked and verbs & said for verbs in _ECHOED_VERBS)


def fact_answer(question: str, text: str) -> bool | None:
    """A yes or a no, or the state of the goods in other words. None where there is neither, or they disagree."""
    text = _APOLOGY.sub("", text).strip(" ,.!")
    if "?" in text:
        return None
    yes, no = _FACT_YES.match(text), _FACT_NO.match(text)
    given = {bool(yes)} if yes or no else set()
    rest = text[opening.end() :] if (opening := yes or no) else text
    told = {
        state_told == state_asked
        for state in _STATES
        for state_asked in _as_sold(question, state)
        for state_told in _as_sold(rest, state)
    }
    if not told and _only(_ECHO, rest, _THANKS) and (opening or _echoes(question, rest)):
        told = {" not" not in rest}
    # "Yes, but…" may take the yes back in words that no rule knows.
    hedged = re.search(r"\b(but|though|although|except|only)\b|但|不过|可是|只是|就是", rest)
    unread = yes and not told and _LETTER.search(_FILLER.sub("", _THANKS.sub("", _YES.sub("", rest))))
    answers = given | told
    return answers.pop() if len(answers) == 1 and not hedged and not unread else None
