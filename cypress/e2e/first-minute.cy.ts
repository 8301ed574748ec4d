import { byTestId, commentary, timer } from '../support/table';

describe('A newcomer', () => {
  it('is in a game with one click and no name', () => {
    cy.visit('/');
    cy.contains('a', 'Play now').click();
    byTestId('side-1').should('contain.text', '@Rocky');
    timer().should('be.visible');
  });

  it('keeps a try at today’s opponent through a reload', () => {
    cy.visit('/today');
    commentary().should('contain.text', 'Find its rule!');
    cy.contains('button[aria-disabled="false"]', 'Rock').click();
    cy.reload();
    cy.get('[aria-label="Rounds"] [role="img"]').should('have.length', 1);
  });
});
