"""Learns a bot from nothing with PPO, exports it, and enters it in a tournament. Needs stable-baselines3.

    python train.py [FOLDER [SEED]]

The radar is automatic and the gun follows the enemy. The bot learns to drive, to lead its shots, and when to fire.
"""

import sys
import time

import torch
from stable_baselines3 import PPO

import tankyard
from tankyard.sb3 import VecEnv

OPPONENTS = ["walls", "crazy", "spin_bot"]
STEPS_PER_STAGE = 65536
STAGES = 12


def shares(bot: str, seed: int, battles: int, rounds: int) -> list[float]:
    """The bot's percentage of the points against each opponent."""
    reports = [tankyard.tournament([bot, other], battles=battles, rounds=rounds, seed=seed) for other in OPPONENTS]
    return [next(row["aps"] for row in report["standings"] if row["name"] not in OPPONENTS) for report in reports]


def main(folder: str = "learner", seed: str = "1") -> None:
    # So small a network gains nothing from more.
    torch.set_num_threads(1)
    env = VecEnv(128, OPPONENTS, pick=1, trusted=True, actions="multi_discrete", radar="automatic", gun="track",
                 repeat=4)
    model = PPO("MlpPolicy", env, n_steps=64, batch_size=1024, n_epochs=4, learning_rate=2e-3, gamma=0.97,
                gae_lambda=0.9, ent_coef=0.003, seed=int(seed), device="cpu")

    start = time.monotonic()
    print("steps,seconds," + ",".join(OPPONENTS))
    for stage in range(STAGES + 1):
        if stage > 0:
            model.learn(STEPS_PER_STAGE, reset_num_timesteps=False)
        tankyard.export(model, env, folder)
        figures = ",".join(f"{share:.1f}" for share in shares(folder, seed=1000, battles=2, rounds=10))
        print(f"{model.num_timesteps},{time.monotonic() - start:.0f},{figures}", flush=True)
    env.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
