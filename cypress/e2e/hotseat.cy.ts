import { byTestId, click, commentary, expectBoth, openHotseat, playRound, timer } from '../support/table';

describe('The rules', () => {
  const rules = [
    { keys: 'al', verdict: 'Rock crushes scissors' },
    { keys: 'sj', verdict: 'Paper covers rock' },
    { keys: 'dk', verdict: 'Scissors cut paper' },
  ];
  for (const { keys, verdict } of rules) {
    it(verdict, () => {
      openHotseat();
      playRound('Start', keys);
      commentary().should('contain.text', verdict);
      expectBoth('score', '1', '0');
    });
  }
});

describe('A round', () => {
  it('waits to be started by hand', () => {
    openHotseat();
    timer().should('not.exist');
    playRound('Start', 'aj');
    cy.contains('button', 'Next round').should('be.visible');
    timer().should('not.exist');
  });

  it('counts down', () => {
    openHotseat({ roundSeconds: 3 });
    click('Start');
    for (const seconds of ['3', '2', '1']) timer().should('have.text', seconds);
  });

  it('takes one key as a choice, and keeps it secret until the reveal', () => {
    openHotseat();
    playRound('Start', 'sak');
    expectBoth('sign', 'Locked in', 'Locked in');
    expectBoth('sign', 'Paper', 'Paper');
  });

  it('is lost by a player who is too slow', () => {
    openHotseat();
    playRound('Start', 'j');
    expectBoth('sign', 'Too slow!', 'Rock');
    expectBoth('score', '0', '1');
  });

  it('shows everyone their keys', () => {
    openHotseat();
    cy.get('[aria-label="Player 1’s weapons"] kbd').should('be.visible').and('have.text', 'ASD');
    cy.get('[aria-label="Player 2’s weapons"] kbd').should('be.visible').and('have.text', 'JKL');
  });
});

describe('A set', () => {
  it('keeps both scores, and goes to the first at the limit', () => {
    openHotseat({ scoreLimit: 2 });
    byTestId('goal').should('have.text', 'First to 2');
    playRound('Start', 'al');
    playRound('Next round', 'ak');
    expectBoth('score', '1', '1');
    playRound('Next round', 'ak');
    commentary().should('contain.text', 'Player 2 wins!');
    expectBoth('sets', '0', '1');
    click('New set');
    expectBoth('score', '0', '0');
  });

  it('can be restarted', () => {
    openHotseat();
    playRound('Start', 'al');
    expectBoth('score', '1', '0');
    cy.get('button[aria-label="Restart"]').click();
    expectBoth('score', '0', '0');
  });
});
