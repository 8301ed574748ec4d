#!/usr/bin/env bash
# A correspondence game from sign-up to result, with curl and jq.
set -euo pipefail

api="${ROSHAMBO_URL:-http://127.0.0.1:3000}/graphql"

# ask TOKEN QUERY [jq --arg pairs, which become the variables]
ask() {
  jq -n --arg query "$2" "${@:3}" '{ query: $query, variables: ($ARGS.named | del(.query)) }' |
    curl --silent --show-error --max-time 15 --retry 3 "$api" --data-binary @- \
      --header 'Content-Type: application/json' --header "Authorization: Bearer $1" |
    jq --raw-output 'if .errors then error(.errors[0].message) else .data[] end'
}

sign_up() {
  ask '' 'mutation ($name: String!) { createUser(name: $name) { token } }' --arg name "$1" | jq -r .token
}

throw() {
  ask "$1" 'mutation ($id: ID!, $weapon: Weapon!, $round: Int) {
    selectWeapon(gameId: $id, weapon: $weapon, round: $round) { message }
  }' --arg id "$game" --argjson round "$2" --arg weapon "$3" | jq -r .message
}

echo '1. Two players sign up. A name is all it takes.'
suffix=$RANDOM$RANDOM
ann=$(sign_up "Ann $suffix")
bob=$(sign_up "Bob $suffix")

echo '2. Ann starts a game of two rounds against Bob.'
game=$(ask "$ann" 'mutation ($name: String!) { newGame(opponent: $name, totalRounds: 2) { id } }' \
  --arg name "Bob $suffix" | jq -r .id)

echo '3. She fills both her rounds without waiting for him.'
throw "$ann" 1 ROCK
throw "$ann" 2 PAPER

echo '4. Bob sees that she has chosen, but not what.'
ask "$bob" 'query ($id: ID!) { game(id: $id) { players { hiddenMoves } rounds { weapons } } }' \
  --arg id "$game" | jq -c .

echo '5. His last move reveals everything.'
throw "$bob" 1 SCISSORS
throw "$bob" 2 PAPER
ask '' 'query ($id: ID!) { gameHistory(gameId: $id) { rounds { weapons winnerSeat } } }' --arg id "$game" | jq -c .
