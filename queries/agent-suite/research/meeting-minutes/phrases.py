"""What people say for each kind of move. Set-up speaks these, and the solution has to follow them."""

PHRASES = {
    "apology": ["I've had apologies from {who}.", "{who} wrote to say they can't make it."],
    "silent": ["{who} is here in the room with me, but has no voice today.", "I have {who} beside me, just listening."],
    "mention": ["I spoke to {who} yesterday, who had views on all this.", "I thought {who} would be on, but no sign."],
    "open": ["Next, {item}.", "Let's turn to {item}.", "Right, what about {item}?"],
    "reopen": ["Can we go back to {item} for a minute?", "Sorry, I've been thinking about {item} again."],
    "propose": ["My vote is {option}.", "Honestly, I'd pick {option}.", "From our side it has to be {option}."],
    "claim": ["So that's {option}, then, as far as I'm concerned.", "I've already told my team it's {option}."],
    "decide": ["All right, {option} it is.", "I'm going to call it: {option}."],
    "side": ["We'll do as {who} says.", "I'm persuaded by {who}. That's decided."],
    "park": [
        "We don't know enough. This one stays open, whatever was said before.",
        "No. As of now there is no decision on this one.",
    ],
    "uphold": ["I hear you, but what I said earlier stands.", "Noted, but I'm not changing anything there."],
    "ask": [
        "{who}, could you do the {ticket} by {when}?",
        "We need the {ticket} by {when}. {who}, is that one for you?",
    ],
    "accept": ["Yes, leave it with me.", "I can't see why not.", "It'll be tight, but yes."],
    "haggle": ["Not by then. I'll do it by {when}.", "I'll take it, but make it {when}."],
    "refuse": ["I wish I could, but no.", "Any other month I'd say yes."],
    "volunteer": ["Give it to me instead, same date.", "I'll pick that up, for the date you said."],
    "handover": [
        "{who}, would you take the {ticket} off me?",
        "I've overcommitted. Can the {ticket} go to you, {who}?",
    ],
    "swap": [
        "{who} and I have just agreed in the chat to trade: I get the {ticket}, and they get the {other}. Dates stay."
    ],
    "delay": ["Let's give the {ticket} {days} more working days.", "Push the {ticket} back by {days} working days."],
    "extend": ["The {ticket} needs another {days} working days, on top of the extension that I gave it earlier."],
    "tie": ["Forget the date for the {ticket}. It's due the working day after the {other}, wherever that ends up."],
    "drop": ["On reflection we don't need the {ticket}. Strike it.", "Cancel the {ticket}; the agency is covering it."],
    "muse": [
        "If things go badly we might have to drop the {ticket}, but not yet.",
        "I do wonder who else could do the {ticket}.",
    ],
}
NUMBERS = {"two": 2, "three": 3, "four": 4, "six": 6}
