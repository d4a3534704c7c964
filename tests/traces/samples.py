"""Small synthetic records of each format."""

import json

T0 = 1_800_000_000


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def plain(seq, tool="Read", target="a.py", status="ok"):
    return {"seq": seq, "ts": (T0 + seq) * 1000, "tool": tool, "target": target, "status": status}


def use(id, name="Read", **input):
    return {"type": "tool_use", "id": id, "name": name, "input": input}


def said(text):
    return {"type": "text", "text": text}


def assistant(id, *blocks, model="claude-x", **usage):
    message = {
        "id": id,
        "model": model,
        "content": list(blocks),
        "usage": {"input_tokens": 10, "output_tokens": 5, **usage},
    }
    return {"type": "assistant", "message": message}


def user(content, **more):
    return {"type": "user", "message": {"content": content}, **more}


def returned(id, content="done", **more):
    return user([{"type": "tool_result", "tool_use_id": id, "content": content, **more}])


def saved(record, second=0, session="s1", **more):
    return {**record, "sessionId": session, "parentUuid": None, "timestamp": f"2027-01-15T08:00:{second:02}Z", **more}


INIT = {"type": "system", "subtype": "init", "session_id": "s1", "model": "claude-x", "cwd": "/w"}


def result(given, made, cost, **more):
    usage = {"input_tokens": given, "output_tokens": made}
    return {"type": "result", "session_id": "s1", "usage": usage, "total_cost_usd": cost, "duration_ms": 1500, **more}


def hook(name, second=None, **more):
    return {
        "hook_event_name": name,
        "session_id": "s1",
        **more,
        **({} if second is None else {"ts": (T0 + second) * 1000}),
    }


def tool_hook(name, id, second=None, command="ls", **more):
    return hook(name, second, tool_name="Bash", tool_input={"command": command}, tool_use_id=id, **more)


def thread(id="t1"):
    return {"type": "thread.started", "thread_id": id}


def item(id, kind="command_execution", stage="completed", **fields):
    return {"type": f"item.{stage}", "item": {"id": id, "type": kind, **fields}}


def turn_end(given, made):
    return {"type": "turn.completed", "usage": {"input_tokens": given, "cached_input_tokens": 4, "output_tokens": made}}


def opencode(kind, second=0, **part):
    return {"type": kind, "timestamp": (T0 + second) * 1000, "sessionID": "s1", "part": part}


def asks(*calls, content=None):
    asked = [{"id": id, "function": {"name": name, "arguments": arguments}} for id, name, arguments in calls]
    return {"role": "assistant", "content": content, "tool_calls": asked}


def answers(id, content):
    return {"role": "tool", "tool_call_id": id, "content": content}


def response(*output, **more):
    usage = {"input_tokens": 100, "input_tokens_details": {"cached_tokens": 40}, "output_tokens": 9}
    return {"object": "response", "output": list(output), "usage": usage, **more}


def step(*calls, results=(), **more):
    asked = [{"tool_call_id": id, "function_name": "bash", "arguments": {"command": f"echo {id}"}} for id in calls]
    metrics = {"prompt_tokens": 10, "completion_tokens": 2, "cost_usd": 0.5}
    return {
        "source": "agent",
        "tool_calls": asked,
        "observation": {"results": list(results)},
        "metrics": metrics,
        **more,
    }


def atif(*steps, **more):
    return {"schema_version": "ATIF-v1.7", "agent": {"name": "a"}, "steps": list(steps), **more}


def mini_call(id, command, code, exception=""):
    usage = {"prompt_tokens": 10, "completion_tokens": 2}
    extra = {"actions": [{"command": command, "tool_call_id": id}], "response": {"usage": usage}, "timestamp": T0}
    outcome = {"returncode": code, "exception_info": exception, "timestamp": T0 + 2}
    return [{**asks((id, "bash", "{}")), "extra": extra}, {**answers(id, "out"), "extra": outcome}]


def mini(messages, cost=0.25, **model):
    info = {"model_stats": {"instance_cost": cost}, "config": {"model": model}, "mini_version": "2"}
    return {"info": info, "messages": messages, "trajectory_format": "mini-swe-agent-1.1"}


def span(id, parent="", start=0, end=1, code=0, **attributes):
    """In attributes' names, `__` stands for a dot."""
    pairs = [
        {
            "key": f"gen_ai.{key.replace('__', '.')}",
            "value": {"intValue" if isinstance(value, int) else "stringValue": str(value)},
        }
        for key, value in attributes.items()
    ]
    times = {"startTimeUnixNano": str((T0 + start) * 10**9), "endTimeUnixNano": str((T0 + end) * 10**9)}
    return {
        "traceId": "t",
        "spanId": id,
        "parentSpanId": parent,
        **times,
        "status": {"code": code},
        "attributes": pairs,
    }


def tool_span(id, name, parent="", start=0, code=0, **attributes):
    return span(id, parent, start, start + 1, code, operation__name="execute_tool", tool__name=name, **attributes)


def otlp(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(spans)}]}]}


# One call of `ls` in each format.
ONE_CALL = {
    "plain": [plain(1, "Bash", "ls")],
    "claude-code-session": [saved(assistant("m", use("a", "Bash", command="ls"))), saved(returned("a"), 1)],
    "claude-code-stream": [
        INIT,
        assistant("m", use("a", "Bash", command="ls")),
        returned("a"),
        result(10, 5, 0.1, modelUsage={"x": {"inputTokens": 10}}),
    ],
    "claude-code-hooks": [
        tool_hook("PreToolUse", "a", 0),
        tool_hook("PostToolUse", "a", 1, tool_response={"stdout": "x"}),
    ],
    "codex-exec": [thread(), item("0", command="ls", exit_code=0), turn_end(10, 5)],
    "opencode": [
        opencode("tool_use", tool="bash", state={"input": {"command": "ls"}, "time": {"start": T0 * 1000}}),
        opencode("step_finish", cost=1, tokens={"input": 1, "cache": {"read": 1}}),
    ],
    "openai-chat": [{"messages": [asks(("a", "bash", '{"command": "ls"}')), answers("a", "x")]}],
    "openai-responses": [
        response({"type": "local_shell_call", "call_id": "a", "action": {"command": ["ls"]}}),
        {"type": "local_shell_call_output", "call_id": "a", "output": "x"},
    ],
    "atif": [atif({"source": "agent", "tool_calls": [{"function_name": "bash", "arguments": {"command": "ls"}}]})],
    "swe-agent": [{"trajectory": [{"action": "ls", "observation": "x"}], "info": {"model_stats": {"tokens_sent": 1}}}],
    "mini-swe-agent": [mini(mini_call("a", "ls", 0))],
    "otel": [otlp(tool_span("a", "bash", tool__call__arguments='{"command": "ls"}'))],
}
