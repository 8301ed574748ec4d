// Clubs in a wanted state, reached through the API.

export class Club {
  /** The first of `members` owns it. `names` are what it calls them. */
  static async open([owner, ...members], { names = [], ...settings } = {}) {
    const made = await owner.mutate(
      'newClub',
      { name: 'Office', memberName: names[0], ...settings },
      'id code',
    );
    const club = Object.assign(new Club(), { owner, ...made });
    for (const [index, member] of members.entries()) await club.join(member, names[index + 1]);
    return club;
  }

  join(client, name) {
    return client.mutate('joinClub', { code: this.code, name }, 'me { name isOwner }');
  }

  do(client, mutation, args, selection = 'id') {
    return client.mutate(mutation, { club: this.id, ...args }, selection);
  }

  see(selection, client = this.owner) {
    return client.query('club', { id: this.id }, selection);
  }

  async userIdOf(client) {
    return (await client.query('viewer', {}, 'user { id }')).user.id;
  }

  /** Such as ["1 Ann 2", "2 Bob 0"]: ranks, names and points. */
  async table(args = 'period: ALL_TIME', client = this.owner) {
    const { table } = await this.see(`table(${args}) { nodes { rank points member { name } } }`, client);
    return table.nodes.map(({ rank, member, points }) => `${rank} ${member.name} ${points}`);
  }

  /** A finished game of one round, which the host wins unless the guest is given another weapon. */
  async play(host, guest, weapon = 'ROCK') {
    const game = await this.do(host, 'newGame', { opponent: guest.name });
    await host.throw(game, 'PAPER');
    return guest.throw(game, weapon);
  }
}
