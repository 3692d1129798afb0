"""What may truthfully be said of a step: the gist of each sentence, in English and in Korean.

A `*` stands for any words without a digit. Every name has a digit in it, so a sentence fits its
gist only if all its names and numbers are the right ones, in the right places.
"""

import re

from tests.truth.naive import NAIVE

FULL_NAMES = {
    "bfs": ("Breadth-first search", "너비 우선 탐색"),
    "bfs-early": ("Breadth-first search", "너비 우선 탐색"),
    "dfs": ("Depth-first search", "깊이 우선 탐색"),
    "dijkstra": ("Dijkstra", "다익스트라"),
    "astar": ("A* search", "A* 탐색"),
    "zero-one": ("0-1 breadth-first search", "0-1 너비 우선 탐색"),
}
MISTAKE = "faulty breadth-first search", "실수가 있는 너비 우선 탐색"
_TAKE = "Take {v} from the front*waited the longest", "가장 오래 기다린 {v}*맨 앞"
_SCAN = "scans the nodes in order, from {v}", "{v}부터 차례로"
OTHER_GISTS = {
    "components": {
        "ready": _SCAN,
        "root": ("stops at {v}*component {n}", "첫 노드는 {v}*{n}번 연결 요소"),
        "put-root": ("{v} is marked, numbered {n}", "{v}*방문 처리하고 {n}번"),
        "take": _TAKE,
        "put": ("{w} is new*component {n}*size is now {size}", "{w}*{n}번*크기는 이제 {size}"),
        "end": ("{n} component*size*{sizes}.", "{n}개*크기는*{sizes}입"),
    },
    "bipartite": {
        "ready": _SCAN,
        "root": ("stops at {v}*without a colour", "색이 없는 첫 노드는 {v}"),
        "put-root": ("{v} gets colour {n}", "{v}에 색 {n}"),
        "take": _TAKE,
        "put": ("{w} is new: {v} has colour {m}*colour {n}", "{v}의 색이 {m}*{w}에 색 {n}"),
        "clash": ("{v} and {w}*both have colour {n}", "{v}*{w}의 색이 둘 다 {n}"),
        "loop": ("{v} has an edge to itself", "{v}*자기 자신으로"),
        "first": ("cycle begins with {v}", "사이클은 {v}에서"),
        "across": ("Add {v}, the other end", "반대쪽 끝인 {v}"),
        "parent": ("parent of {v} is {w}: add {w}", "{v}의 부모는 {w}*{w}"),
        "odd": ("not bipartite*{ring}, an odd cycle of {n}", "아닙니다*{n}인 홀수 사이클 {ring}"),
        "end": ("is bipartite*colour 0 to colour 1", "이분 그래프입니다*색 0과 색 1"),
    },
    "kahn": {
        "ready": ("shows its in-degree", "진입 차수를 적"),
        "put-root": ("No edge leads into {v}", "{v}*들어오는 간선이 없"),
        "take": _TAKE,
        "place": ("before {v}*place {n}", "{v}보다*{n}번째"),
        "lower": ("from {v}*of {w} falls from {m} to {n}", "{v}에서*{w}*{m}에서 {n}"),
        "put": ("from {v} was the last into {w}*falls to 0", "{v}에서*{w}의 진입 차수가 0"),
        "stuck": ("yet {n} node*left", "노드 {n}개가 남"),
        "end": ("this order: {order}.", "순서는 {order}입"),
    },
    "bidirectional": {
        "ready": ("two queues", "큐는 두 개"),
        "both": ("{v} is both a start and a goal", "{v}*시작점이자 도착점"),
        "turn": ("from the {en}*distance {n}. Take {v}", "{ko} 쪽이 거리가 {n}인*{v}"),
        "take": ("Take {v}*queue of the {en}", "{ko} 쪽 큐*{v}"),
        "put": ("{w} is new, at distance {n} from the {en}", "{w}*{ko}에서의 거리가 {n}"),
        "meet": ("{v} was reached from the {en}*{w}", "만났*{v}*{ko} 쪽에서*{w}"),
        "end": ("no path*ran empty", "경로가 없*큐가 비었"),
    },
}


def is_true(sentence, language, step, unit):
    return fits(sentence, language, _gists(step, unit))


def fits(sentence, language, gists):
    """Gists name a cell as its chip does. A sentence must bracket it."""
    if re.search(r"\d,\d{1,2}\b", sentence):
        return False
    sentence = re.sub(r"\((\d+), (\d+)\)", r"\1,\2", sentence)
    gists = (gist[language == "ko"] for gist in gists)
    patterns = (r"\D*".join(map(re.escape, f"*{gist}*".split("*"))) for gist in gists)
    return any(re.fullmatch(pattern, sentence) for pattern in patterns)


def _gists(step, unit):
    if step.is_last:
        return _ending(step)
    if step.path:
        return _way_back(step, unit)
    if not step.taken and step.kind in ("depart", "mark", "put"):
        return _outset(step)
    if unit in ("node", "layer") and step.kind != "found":
        return _summary(step, unit)
    return {"take": _take, "check": _check, "mark": _mark, "put": _put}.get(step.kind, _goal)(step)


def _outset(step):
    v, leg, legs, count = step.node, step.leg, len(step.world.stops), len(step.queue)
    name = next(name for name, naive in NAIVE.items() if naive is step.naive)
    en, ko = FULL_NAMES.get(name, MISTAKE)
    # Only the first line of a search names it.
    is_first = len(step.parent) + count == 1 and not step.world.is_tour
    first_en, first_ko = (en, ko) if is_first else ("", "")
    if step.kind == "depart" and leg == 1:
        yield (
            f"Leg 1 of {legs}*{en}*cheese 1*strength 1",
            f"구간 1/{legs}*{ko}*체력이 1*치즈 1",
        )
        yield f"Leg 1 of {legs}*{en}*cheese 1", f"구간 1/{legs}*{ko}*치즈 1"
    elif step.kind == "depart":
        yield f"Leg {leg} of {legs}*from {v}*cheese {leg}", f"구간 {leg}/{legs}*{v}에서*치즈 {leg}"
    elif step.kind == "mark":
        yield (
            f"{first_en}*start {v} in the parent map*None",
            f"{first_ko}*시작점 {v}*부모 기록에*None",
        )
    elif count < len(step.starts):
        yield f"{first_en}*start {v} in the queue", f"{first_ko}*시작점 {v}*큐에 넣"
    elif not step.parent:
        yield f"{en}*starts at {v}*not marked", f"{v}에서*{ko}*방문 처리는 하지 않"
    elif count > 1:
        yield (
            f"{en}*All {count} starts are marked and queued",
            f"{ko}*시작점 {count}개를 모두 방문 처리",
        )
    elif step.shift:
        yield f"{en}*starts at {v}*shows 1", f"{v}에서*{ko}*시작 칸은 1"
    else:
        yield f"{en}*starts at {v}: it is marked", f"{v}에서*{ko}*시작점을 방문 처리"


def _take(step):
    v, holder, neighbors = step.node, step.naive.holder, step.costs[step.node]
    if any(entry.node == v for entry in step.taken[:-1]):
        if holder == "queue":
            yield f"Take {v} again*wasted", f"{v}*또 꺼냅니다*헛수고"
        elif holder == "stack":
            yield f"Take {v} again*skip", f"{v}*또 꺼냅니다*건너뜁"
        else:
            yield f"older, dearer entry for {v}", f"비용이 더 큰 {v}의 이전"
    elif holder == "stack":
        yield f"Take {v} from the top", f"가장 나중에 들어온 {v}*맨 위"
    elif holder == "deque":
        key = f"{step.entry.key:g}"
        yield f"Take {v} from the front of the deque*its {key}", f"덱의 맨 앞에서 {v}*{key}보다"
    elif holder == "priority":
        key = f"{step.entry.key:g}"
        yield f"Take {v}: no key*less than its {key}", f"가장 작은 {v}*키는 {key}"
    else:
        yield f"Take {v} from the front*waited the longest", f"가장 오래 기다린 {v}*맨 앞"
        if v in step.goals and step.world.is_tour:
            yield f"Take {v}*holds cheese {step.leg}*stops", f"{v}*치즈 {step.leg}*멈춥"
        elif v in step.goals:
            yield f"Take {v}*is the goal*stops", f"{v}*도착점이므로*멈춥"
        elif not neighbors:
            yield f"Take {v}*leads nowhere", f"{v}*이웃이 없어"
        elif all(w in step.parent for w in neighbors):
            yield f"Take {v}*marked already*adds nothing", f"{v}*모두 이미 방문 처리"


def _goal(step):
    v = step.node
    if not step.goals:
        yield f"no goal*neighbours of {v}", f"도착점이 없으므로 {v}의 이웃"
        if v != step.current:
            yield f"no goal*goes on past {v}", f"도착점이 없으므로 {v}에서 멈추지 않고"
    elif v not in step.goals:
        yield f"Is {v} the goal? No", f"{v}*도착점인가요? 아니"
    elif not step.times[v]:
        yield f"{v} is the goal*without queueing it", f"{v}*도착점입니다*큐에 넣지 않고"
    elif step.kind == "test":
        yield f"Is {v} the goal? Yes", f"{v}*도착점인가요? 맞"
    else:
        yield f"Stop searching*back from {v}", f"탐색을 멈*{v}에서"


def _check(step):
    w = step.node
    if step.naive.measure == "cost" and step.passes:
        yield f"neighbour {w}: no way known*as cheap", f"이웃 {w}*보다 비용이 적"
    elif step.naive.measure == "cost":
        cost = step.shown_number(w)
        yield f"neighbour {w}*reached for {cost}, so skip", f"이웃 {w}*이미 비용 {cost}*건너뜁"
    elif step.passes:
        yield f"neighbour {w}: it is not in the parent map.", f"이웃 {w}*기록에 없습니다"
        yield f"neighbour {w}: it is not in the parent map*new", f"이웃 {w}*기록에 없*처음"
    else:
        yield f"neighbour {w}: it is already in the parent map.", f"이웃 {w}*이미*기록에 있습니다"
        if step.naive.is_bfs:
            yield f"neighbour {w}: it is already in*skip", f"이웃 {w}*이미*기록에 있*건너뜁"


def _mark(step):
    w, parent, number = step.node, step.parent[step.node], step.shown_number(step.node)
    is_own = parent != step.current
    if step.naive.measure == "cost":
        yield (
            f"Record {parent} as the parent of {w}*costs {number}",
            f"{w}의 부모를 {parent}*비용은 이제 {number}",
        )
    elif step.earlier is None and is_own:
        yield f"way out, is {w} marked*parent is {parent}", f"{w}*꺼낸 지금에야*부모는 {parent}"
    elif step.earlier is None and w in step.starts:
        yield f"start {w} is not in*parent: {parent}", f"시작점 {w}*없어서 {parent}*부모로"
    elif step.earlier is None:
        yield f"Record {parent} as the parent of {w}.", f"{w}의 부모를 {parent}*기록합니다"
        if step.naive.is_bfs:
            yield (
                f"Record {parent} as the parent of {w}. Now {w} is marked",
                f"{w}의 부모를 {parent}",
            )
    elif not is_own:
        yield (
            f"{w} was marked already*overwritten with {parent}*number with {number}",
            f"{w}*이미 방문 처리*부모를 {parent}*숫자를 {number}*덮어",
        )
    elif (step.before.parent, step.before.number) == (step.parent, step.number):
        yield f"{w} is marked once more*changes nothing", f"{w}*다시 방문 처리*달라지는 것은 없"


def _put(step):
    w, v, copy, is_fresh = step.node, step.current, step.entry.copy, step.before.kind != "check"
    en, ko = ("on top of the stack", "스택의 맨 위")
    if step.naive.holder == "queue":
        en, ko = "at the back of the queue", "큐의 맨 뒤"
    if step.naive.holder == "priority":
        yield from _put_by_cost(step)
    elif step.naive.holder == "deque":
        yield _put_at_an_end(step)
    elif copy > 1 and is_fresh:
        number = step.shown_number(w)
        yield (
            f"unmarked start {w}*parent {v}*number {number}*queued again",
            f"시작점 {w}*부모 {v}*숫자 {number}*다시 큐에",
        )
    elif copy > 1:
        yield f"{w} is added again*{copy} times", f"{w}*또 넣*{copy}번째"
    elif is_fresh:
        called = {"distance": ("distance", "거리"), "depth": ("depth", "깊이")}.get(
            None if step.shift else step.naive.measure, ("number", "숫자")
        )
        # A start that was never marked counts as it would have.
        inherited = step.shown_number(v) if v in step.number else f"{step.shift:g}"
        total = f"{inherited} + 1 = {step.shown_number(w)}"
        place = en.removeprefix("at ")
        yield (
            f"{w} is new: its {called[0]} is {total}, and its parent is {v}*{place}",
            f"처음 만난 {w}의 {called[1]}는 {total}, 부모는 {v}*{ko}",
        )
        yield f"Put {w} {en}", f"{w}*{ko}"
    else:
        yield f"Put {w} {en}*marked", f"{w}*{ko}*방문 처리는"


def _put_at_an_end(step):
    w, v, cost = step.node, step.current, step.shown_number(step.node)
    if not step.at_front:
        return (
            f"from {v} costs 1*{w} goes to the back*{cost}",
            f"{v}*비용이 1*{w}*비용 {cost}*맨 뒤",
        )
    en, ko = f"from {v} is free*{w}", f"{v}*비용이 0*{w}"
    if step.earlier is None:
        return f"{en} goes to the front*{cost}", f"{ko}*비용 {cost}*맨 앞"
    earlier = f"{step.earlier:g}"
    return f"{en} costs {cost} and not {earlier}*front", f"{ko}*{earlier}에서 {cost}*맨 앞에 다시"


def _put_by_cost(step):
    w, v, cost, key = step.node, step.current, step.shown_number(step.node), f"{step.entry.key:g}"
    guess = f"{step.entry.key - step.number[w]:g}"
    if step.earlier is None:
        yield (
            f"Queue {w}, found from {v}: cost {cost} + estimate*{guess} = key {key}",
            f"{v}에서 찾은 {w}*비용 {cost} +*추정값 {guess} = 키 {key}",
        )
        if key == cost:
            yield f"way to {w} so far is from {v}*cost, {cost}", f"{v}*거쳐 {w}*비용 {cost}"
        return
    en, ko = f"{v}, {w} costs {cost}, which beats*", f"{v}*거치면 {w}의 비용이 "
    en, ko = f"{en}{step.earlier:g}", f"{ko}{step.earlier:g}에서 {cost}"
    yield f"{en}*estimate {guess}*key is {key}", f"{ko}*추정값 {guess}*키는 {key}"
    if key == cost:
        yield f"{en}: queue it again", f"{ko}*다시 넣"


def _summary(step, unit):
    v, added, waiting = step.current, step.added, len(step.queue)
    if not step.naive.is_bfs:
        taken = "left the front of the deque" if step.naive.holder == "deque" else "was taken"
        yield (
            f"{v} {taken} and {added} entr*so {waiting} *waiting",
            f"{v}*꺼내고 노드 {added}개를 넣*{waiting}개가 대기",
        )
    elif unit == "node" and added:
        yield f"{v} left the queue*{added} new neighbour", f"{v}*꺼내고*새 이웃 {added}개"
    elif unit == "node":
        yield f"{v} left the queue*no new neighbour", f"{v}*꺼냈*새 이웃이 없"
    else:
        done = step.number[v] + step.shift
        en, ko = ("numbered ", "적힌 노드") if step.shift else ("istance ", "인 노드")
        if waiting:
            yield (
                f"{en}{done} is finished*exactly the {waiting} node*{en}{done + 1}",
                f"{done}*{ko}*모두 처리*{done + 1}*{ko} {waiting}",
            )
        else:
            yield (
                f"{en}{done} is finished*nothing new",
                f"{done}*{ko}*모두 처리*새로 찾은 노드는 없",
            )


def _way_back(step, unit):
    v, child, leg, moves = step.node, step.child, step.leg, len(step.path) - 1
    if step.kind == "look-up":
        yield f"Look up {child}*its parent is {v}", f"{child}*찾습니다*부모는 {v}"
    elif step.kind == "trace" and not child:
        yield f"begins with the goal, {v}", f"도착점 {v}에서 시작"
    elif step.kind == "trace":
        yield f"Add {v} to the path", f"{v}*경로에 넣"
        yield f"parent of {child} is {v}: add {v}", f"{child}의 부모는 {v}*{v}*경로에 넣"
        if unit == "layer":
            yield f"from the goal leads to {v}", f"따라가면 {v}에 닿"
        if v in step.starts:
            yield f"leads back to the start, {v}", f"따라가면 시작점 {v}에 닿"
    elif step.kind == "reverse":
        yield f"this way to cheese {leg} takes {moves} move", f"이 길로는 치즈 {leg}까지 {moves}번"
        if step.naive.is_bfs:
            yield (
                f"shortest way to cheese {leg} takes {moves} move*covers {moves + 1} cell",
                f"치즈 {leg}까지는 최소 {moves}번*{moves + 1}칸",
            )
    elif step.kind == "eat":
        yield (
            f"eats cheese {leg}*strength {leg + 1}*{step.moves} move",
            f"치즈 {leg}*먹고 체력이 {leg + 1}*{step.moves}번",
        )
    elif [v] in step.world.stops[leg:]:
        hardness = step.world.stops.index([v]) + 1
        yield f"over cheese {hardness} at {v}*strength {leg}", f"{v}의 치즈 {hardness}*체력 {leg}"
    else:
        done = step.walked[-1]
        yield f"walks to {v}: move {done} of {moves}", f"쥐가 {v}*{moves}번 중 {done}번째"


def _ending(step):
    reached, size, leg = len(step.parent), len(step.costs), step.leg
    en, ko = f"{reached} of {size} ", f"{size}개 중 {reached}개"
    if step.kind == "cap":
        yield f"at the cap, after {len(step.taken)} dequeues", f"{len(step.taken)}번 꺼낸 뒤 한도"
    elif step.kind == "cycle":
        loop = step.path[step.path.index(step.node) :]
        loop = " → ".join(loop if len(loop) < 6 else [*loop[:3], "…", loop[-1]])
        yield f"form a cycle, {loop},", f"기록이 {loop} 순서로 순환"
    elif step.kind != "empty":
        for (en, ko), (more_en, more_ko) in (
            (a, b) for a in _answers(step) for b in _remarks(step)
        ):
            yield f"{en}*{more_en}", f"{ko}*{more_ko}"
    elif step.world.is_tour:
        yield f"Leg {leg} has no path*{en}*cheese {leg} was not", f"{leg}구간*없*{ko}*치즈 {leg}"
    elif step.goals:
        yield f"There is no path*{en}", f"경로가 없습니다*{ko}"
    elif step.naive.is_bfs:
        depth = max(step.world.least(step.starts).values())
        yield f"no goal*{en}*farthest {depth} move", f"도착점이 없어*{ko}*최대 거리는 {depth}입"
    else:
        yield f"no goal*marked {en}", f"도착점이 없어*{ko}를 방문 처리"


def _answers(step):
    moves, cells, cost = step.moves, step.moves + 1, f"{step.cost:g}"
    if step.world.is_tour:
        total = " + ".join(str(len(path) - 1) for path in step.paths) + f" = {moves}"
        yield f"eaten after {total} move", f"{total}번 이동해"
    elif step.naive.measure == "cost" and step.cost == best(step, by_cost=True):
        yield f"cheapest path costs {cost} and takes {moves} move", f"비용이 {cost}이고*{moves}번"
    elif not step.naive.is_bfs:
        count = step.dequeues
        yield f"After {count} dequeue*path of {moves} move", f"{count}번 꺼낸*{moves}번 이동"
    elif moves == best(step) and step.shift:
        yield (
            f"shortest path*s {cells} *that is {moves} move",
            f"최단 경로*{cells}*지나며, {moves}번",
        )
    elif moves == best(step):
        yield f"shortest path takes {moves} move*s {cells} ", f"최단 경로*{moves}번*{cells}*지납"


def _remarks(step):
    """How the path stands against the best one."""
    cost, least, extra = step.cost, best(step, by_cost=True), step.moves - best(step)
    if step.naive.measure == "cost":
        if not (step.world.is_tour and step.world.has_costs):
            yield "", ""
        elif cost == least:
            yield f"costs {cost:g}, the least", f"비용은 {cost:g}*가능한 최소"
    elif not step.naive.is_bfs and extra:
        yield f"{extra} move*longer than the shortest", f"최단 경로보다 {extra}번 더"
    elif not step.naive.is_bfs:
        yield "o path*is shorter", "이보다 짧은 경로*없"
    elif not step.world.has_costs:
        yield "", ""
    elif cost == least:
        yield f"costs {cost:g}*the cheapest too", f"비용은 {cost:g}*최소 비용이기도"
    else:
        yield (
            f"costs {cost:g}*cheapest only {least:g}",
            f"비용은 {cost:g}인데 최소 비용은 {least:g}",
        )


def best(step, by_cost=False):
    world = step.world
    legs = zip([world.starts, *world.stops], world.stops, strict=False)
    return sum(
        min(n for node, n in world.least(starts, by_cost).items() if node in goals)
        for starts, goals in legs
    )
