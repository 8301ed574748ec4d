"""A rock-paper-scissors bot that needs only Python's standard library.

python3 bot.py --ladder       plays 1,000 rounds against each house player
python3 bot.py "My Bot"       waits for challenges and tournament matches
python3 bot.py --join CODE    enters that tournament, then does the same

It signs up and prints a token. Set ROSHAMBO_TOKEN to use that account again, and
ROSHAMBO_URL to play on another site.
"""

import argparse
import http.client
import json
import os
import random
import sys
import time
from urllib.parse import urlsplit

BEATS = {"ROCK": "PAPER", "PAPER": "SCISSORS", "SCISSORS": "ROCK"}


def choose(history):
    """Your strategy. `history` lists (mine, theirs) for each round; a missed throw is None."""
    theirs = history[-1][1] if history else None
    return BEATS[theirs] if theirs else random.choice(list(BEATS))


# Asking for the last round only keeps round 1,000 as cheap as round 1.
GAME = """{ id status message endedAt mySeat myNextRound
  players { ready score } lastRound { number weapons } }"""
LADDER_ROUNDS = 1000
# The server pings every 10 s, so a connection that stays silent for longer is dead.
SILENCE_SECONDS = 15


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["extensions"]["code"]


def unwrap(answer):
    if "errors" in answer:
        raise Refused(answer["errors"][0])
    return next(iter(answer["data"].values()))


class Api:
    def __init__(self, url, token):
        self.site = urlsplit(url)
        self.token = token
        self.connection = self.connect()

    def connect(self):
        secure = self.site.scheme == "https"
        kind = http.client.HTTPSConnection if secure else http.client.HTTPConnection
        return kind(self.site.netloc, timeout=SILENCE_SECONDS)

    def post(self, connection, accept, query, variables):
        headers = {"Content-Type": "application/json", "Accept": accept}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        body = json.dumps({"query": query, "variables": variables})
        connection.request("POST", "/graphql", body, headers)
        return connection.getresponse()

    def send(self, query, **variables):
        return unwrap(json.load(self.post(self.connection, "application/json", query, variables)))

    def follow(self, query):
        """Each value of a subscription, over server-sent events, until the server goes away."""
        response = self.post(self.connect(), "text/event-stream", query, {})
        if response.status != 200:
            unwrap(json.load(response))
        for line in response:
            if line.startswith(b"data: {"):
                # The server may have closed the other connection while it was idle.
                self.connection.close()
                yield unwrap(json.loads(line[len("data: ") :]))
        raise ConnectionError("The subscription ended.")

    def retry(self, action):
        """Runs `action` until the server is there to answer it."""
        while True:
            try:
                return action()
            except (OSError, http.client.HTTPException, json.JSONDecodeError):
                print("Reconnecting", file=sys.stderr)
            except Refused as refusal:
                if refusal.code not in ("RATE_LIMITED", "SERVICE_UNAVAILABLE"):
                    raise
            self.connection.close()
            time.sleep(1)


class Bot:
    def __init__(self, api):
        self.api = api
        self.histories = {}

    def history_of(self, game):
        history = self.histories.setdefault(game["id"], [])
        rounds = [game["lastRound"]] if game["lastRound"] else []
        if rounds and rounds[0]["number"] > len(history) + 1:
            query = "query ($id: ID!) { game(id: $id) { rounds { number weapons } } }"
            rounds = self.api.send(query, id=game["id"])["rounds"]
        seat = game["mySeat"]
        history += [(r["weapons"][seat], r["weapons"][1 - seat]) for r in rounds if r["number"] > len(history)]
        return history

    def answer(self, game):
        """Does what the game needs next, if anything, and returns the game after that."""
        seat = game["mySeat"]
        if game["endedAt"]:
            self.histories.pop(game["id"], None)
        elif game["myNextRound"]:
            move = """mutation ($id: ID!, $weapon: Weapon!, $round: Int) {
              selectWeapon(gameId: $id, weapon: $weapon, round: $round) %s }"""
            weapon = choose(self.history_of(game))
            return self.api.send(move % GAME, id=game["id"], weapon=weapon, round=game["myNextRound"])
        elif game["status"] == "WAITING" and (seat is None or not game["players"][seat]["ready"]):
            step = "joinGame" if seat is None else "ready"
            return self.api.send("mutation ($id: ID!) { %s(gameId: $id) %s }" % (step, GAME), id=game["id"])
        return game

    def advance(self, game):
        try:
            return self.answer(game)
        except Refused as refusal:
            # These two only mean that the game moved on first.
            if refusal.code not in ("CONFLICT", "BAD_REQUEST"):
                raise
            return self.api.send("query ($id: ID!) { game(id: $id) %s }" % GAME, id=game["id"])

    def play_ladder(self):
        challenge = "mutation ($name: String!, $rounds: Int) { newLiveGame(opponent: $name, totalRounds: $rounds) %s }"
        row = "{:<14}{:>6}{:>6}{:>6}"
        print(row.format("Opponent", "Won", "Lost", "Tied"))
        for house in self.api.send("{ houseBots { name } }"):
            game = self.api.retry(lambda: self.api.send(challenge % GAME, name=house["name"], rounds=LADDER_ROUNDS))
            # The house has always thrown already, so each answer holds the round's result.
            while not game["endedAt"]:
                game = self.api.retry(lambda: self.advance(game))
            won, lost = (player["score"] for player in game["players"])
            print(row.format(house["name"], won, lost, game["lastRound"]["number"] - won - lost), flush=True)

    def serve(self):
        # A new subscription begins with every unfinished game as it stands, so nothing is missed.
        for game in self.api.follow("subscription { myGameUpdated %s }" % GAME):
            if game["endedAt"]:
                print(game["message"], flush=True)
            self.advance(game)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("name", nargs="?", default=f"Python Bot {random.randrange(100_000)}")
    parser.add_argument("--ladder", action="store_true")
    parser.add_argument("--join", metavar="CODE")
    options = parser.parse_args()
    url = os.environ.get("ROSHAMBO_URL", "http://127.0.0.1:3000")
    api = Api(url, os.environ.get("ROSHAMBO_TOKEN"))
    try:
        if not api.token:
            sign_up = "mutation ($name: String!) { createUser(name: $name, isBot: true) { token } }"
            api.token = api.send(sign_up, name=options.name)["token"]
            print(f"Signed up as {options.name}. Next time, run with ROSHAMBO_TOKEN={api.token}", flush=True)
        if options.join:
            join = "mutation ($code: String!) { joinTournament(code: $code) { name } }"
            print("Joined", api.send(join, code=options.join)["name"], flush=True)
        if options.ladder:
            Bot(api).play_ladder()
        else:
            api.retry(Bot(api).serve)
    except (Refused, OSError) as error:
        sys.exit(f"{url}: {error}")


if __name__ == "__main__":
    main()
