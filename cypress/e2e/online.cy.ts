describe('A visitor', () => {
  for (const page of ['Lobby', 'Leaderboard']) {
    it(`can look at the ${page.toLowerCase()}`, () => {
      cy.visit('/');
      cy.get('nav[aria-label="Main"]').contains('a', page).click();
      cy.contains('h1', page).should('be.visible');
    });
  }
});
