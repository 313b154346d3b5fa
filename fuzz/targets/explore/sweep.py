# Writes the programs that run each distinct call once, with harmless callbacks. That is far quicker than its trials,
# and is all that py27's borrow check needs.

SWEPT_TOGETHER, MOST_SWEPT = 10, 30


def sweep_programs(operation, attempts):
    fresh = {}
    for attempt in attempts if IS_PY27 else []:
        key = hash((operation.name, attempt.tree[0], attempt.sites, attempt.end, str(attempt.result),
                    tuple([child[0][:12] for child in attempt.tree[1:3]])))
        if key not in knowledge.features and len(fresh) < MOST_SWEPT:
            fresh[key] = attempt
    tell('features', list(fresh))
    attempts = fresh.values()
    # A call that changes the interpreter is alone in its program.
    count = 1 if any([word in operation.head for word in GLOBAL_STATE]) else SWEPT_TOGETHER
    for start in range(0, len(attempts), count):
        body = []
        for attempt in attempts[start:start + count]:
            body += [NEXT_PART] + guarded('\n'.join(Writer().statement(attempt.tree)))
        yield without_callbacks(body)
