"""What the environments show, reward and save."""

import copy
import json
import os
import subprocess
import sys

import numpy as np
import pytest

import fuseflood
from fuseflood import ACTIONS, PLANES, BomberEnv, BomberParallelEnv, TenDropsEnv

STAY, UP, RIGHT, DOWN, LEFT, BOMB, SECOND = range(7)


def game(*arguments, cwd=None):
    """Runs the program that scripts/test-python has built."""
    done = subprocess.run([os.environ["FUSEFLOOD"], *arguments], capture_output=True, text=True, cwd=cwd, check=True)
    return json.loads(done.stdout)


@pytest.fixture
def corridor(tmp_path):
    """The two ends look the same, in a mirror."""
    path = tmp_path / "corridor.toml"
    path.write_text("map = '''\n1..+..2\n.#####.'''")
    return path


def at_the_left(env):
    return next(start for seed in range(20) if (start := env.reset(seed=seed))[0][PLANES.index("you"), 0, 0])


def play_out(env, actions=()):
    steps = [env.step(action) for action in actions]
    while not (steps and steps[-1][2]):
        steps.append(env.step(STAY))
    return steps


def test_planes_and_mask_show_the_arena(corridor):
    env = BomberEnv(["idle"], corridor)
    _, info = at_the_left(env)
    assert [ACTIONS[action] for action in np.flatnonzero(info["action_mask"])] == ["stay", "right", "down", "bomb"]
    env.step(BOMB)
    planes, _, _, _, info = env.step(RIGHT)
    top = {name: planes[index, 0].tolist() for index, name in enumerate(PLANES)}
    assert top["you"] == pytest.approx([0.6, 0.4, 0, 0, 0, 0, 0])
    assert top["rivals"] == [0, 0, 0, 0, 0, 0, 1]
    assert top["brick"] == [0, 0, 0, 1, 0, 0, 0]
    assert top["own_bombs"] == [1, 0, 0, 0, 0, 0, 0]
    assert top["danger"] == pytest.approx([1 - 169 / 240] * 3 + [0] * 4)
    assert top["free_bombs"] == [0] * 7
    assert not info["action_mask"][BOMB]


def test_a_view_goes_with_the_agent_and_has_steel_outside(corridor):
    planes, _ = BomberEnv(["idle"], corridor, view=1).reset(seed=0)
    assert planes[PLANES.index("you")].tolist() == [[0, 0, 0], [0, 1, 0], [0, 0, 0]]
    assert planes[PLANES.index("steel"), 0].tolist() == [1, 1, 1]


@pytest.mark.parametrize("ticks", [1, 6, 60])
def test_a_step_lasts_its_ticks_and_a_death_ends_the_episode_once(corridor, ticks):
    env = BomberEnv(["idle"], corridor, ticks=ticks)
    env.reset(seed=0)
    steps = play_out(env, [BOMB])
    assert (len(steps), [step[1] for step in steps if step[1]]) == (-(-181 // ticks), [-1])
    assert env.step(STAY)[1:3] == (0, True)


@pytest.mark.parametrize(("bombers", "rewards"), [([0], [-1, 1]), ([0, 1], [0, 0])])
def test_rewards_for_a_win_and_a_draw(corridor, bombers, rewards):
    env = BomberParallelEnv(["agent"] * 2, corridor)
    env.reset(seed=0)
    step = env.step({f"player_{seat}": BOMB for seat in bombers})
    while env.agents:
        step = env.step({})
    assert list(step[1].values()) == rewards


def test_a_dead_agent_shares_its_teams_win():
    env = BomberParallelEnv(["agent"] * 3, teams=[0, 0, 1], ticks=60)
    env.reset(seed=0)
    steps = [env.step(actions) for actions in [{"player_0": BOMB}, {}, {"player_2": BOMB}, {}, {}, {}]]
    assert steps[3][4]["player_0"]["action_mask"].tolist() == [1, 0, 0, 0, 0, 0, 0]
    assert (steps[-1][1], env.agents) == ({"player_0": 1, "player_1": 1, "player_2": -1}, [])


def test_ten_drops_rewards_the_score_until_the_tank_is_empty():
    env = TenDropsEnv()
    planes, _ = env.reset(seed=3)
    total, is_over = 0, False
    while not is_over:
        board = np.array(env.describe()["board"])
        assert (planes[:5].argmax(axis=0) == board).all() and (env.action_masks() == (board > 0).ravel()).all()
        planes, reward, is_over, _, _ = env.step(board.argmax())
        total += reward
    end = env.describe()
    assert (end["tank"], end["score"]) == (0, total) and end["level"] > 1


@pytest.mark.parametrize("make", [lambda: BomberEnv(["normal", "master"], ticks=20), TenDropsEnv])
def test_a_snapshot_and_a_copy_play_on_alike(make, tmp_path):
    env = make()
    env.reset(seed=1)
    for action in range(4):
        env.step(action)
    snapshot, twin, other = env.snapshot(), copy.deepcopy(env), make()
    futures = [[player.step(action)[0] for action in [1, 2, 3, 4] * 3] for player in (env, twin)]
    other.reset(seed=2)
    for player in (env, other):
        player.restore(snapshot)
        futures.append([player.step(action)[0] for action in [1, 2, 3, 4] * 3])
    assert (np.array(futures) == futures[0]).all()
    other.save_replay(tmp_path / "restored.json")
    assert game("replay", "verify", tmp_path / "restored.json", "--json")["differs_in_round"] is None


@pytest.mark.parametrize("make", [lambda: BomberEnv(["random"] * 3), TenDropsEnv])
def test_the_game_verifies_a_finished_episode(make, tmp_path):
    env = make()
    env.reset(seed=4)
    play_out(env, [BOMB])
    env.save_replay(tmp_path / "episode.json")
    verdict = game("replay", "verify", tmp_path / "episode.json", "--json")
    assert verdict["differs_in_round"] is None and verdict["ticks"] >= 10


def test_a_program_sees_what_the_environment_shows():
    env = BomberEnv(["expert"], view=4)
    env.reset(seed=0)
    for action in [BOMB, RIGHT, LEFT, UP, DOWN] * 4:
        planes, _, _, _, info = env.step(action)
        seen, mask = fuseflood.observe(json.dumps(env.describe()), view=4)
        assert (seen == planes).all() and (mask == info["action_mask"]).all()


def test_an_agent_takes_a_seat(corridor, tmp_path):
    (tmp_path / "agent.py").write_text(
        f"import fuseflood\nfuseflood.take_seat(lambda planes, mask: {BOMB} * mask[{BOMB}])"
    )
    players = f"exec:{sys.executable} agent.py,idle"
    result = game("bomber", "match", "--arena", corridor, "--players", players, "--rounds", "2", "--json", cwd=tmp_path)
    assert (result["players"][0]["self_kills"], result["players"][0].get("forfeit")) == (2, None)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: BomberEnv(["wizard"]), "wizard"),
        (lambda: BomberEnv(["human"]), "level of bot"),
        (lambda: BomberEnv(["agent"]), "BomberParallelEnv"),
        (lambda: BomberEnv([]), "two sides"),
        (lambda: BomberEnv(["idle"] * 4), "spawn"),
        (lambda: BomberEnv(arena="nowhere"), "nowhere"),
        (lambda: BomberEnv(teams=[0]), "each of the 2 players"),
        (lambda: BomberEnv(ticks=0), "from 1 to 60"),
        (lambda: BomberEnv(view=0), "from 1 to 63"),
        (lambda: BomberEnv().step(7), "from 0 to 6"),
        (lambda: BomberEnv().restore(BomberEnv(ticks=5).snapshot()), "other settings"),
        (lambda: BomberEnv().restore(TenDropsEnv().snapshot()), "other settings"),
        (lambda: BomberParallelEnv("easy,hard"), "no player"),
        (lambda: BomberParallelEnv().step({"player_9": 0}), "player_9"),
        (lambda: fuseflood.BomberVectorEnv(0), "from 1 to 4096"),
        (lambda: fuseflood.BomberVectorEnv(2).step([0]), "must be 2"),
        (lambda: fuseflood.observe("{}"), "not a state"),
    ],
)
def test_a_mistake_is_named(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
