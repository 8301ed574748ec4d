// Every label and test id here is also used by the Playwright tests in test/browser.

export const byTestId = (id: string) => cy.get(`[data-testid="${id}"]`);
export const commentary = () => cy.get('[role="status"][aria-label="Commentary"]');
export const timer = () => cy.get('[role="timer"]');

export function click(label: string) {
  cy.contains('button', label).should('be.enabled').click();
}

/** Opens hotseat play with rounds started by hand, so that each reveal stays on the screen. */
export function openHotseat(settings: { scoreLimit?: number; roundSeconds?: number } = {}) {
  const value = { manualStart: true, roundSeconds: 2, ...settings };
  cy.visit('/hotseat', {
    onBeforeLoad: ({ localStorage }) =>
      localStorage.setItem('roshambo.settings', JSON.stringify({ version: 1, value })),
  });
  cy.contains('button', 'Start').should('be.enabled');
}

/** Starts a round with the named button, and presses the keys during its countdown. */
export function playRound(button: 'Start' | 'Next round', keys: string) {
  click(button);
  timer().should('be.visible');
  for (const key of keys) {
    cy.document().trigger('keydown', {
      eventConstructor: 'KeyboardEvent',
      key,
      code: `Key${key.toUpperCase()}`,
    });
  }
}

export function expectBoth(testId: 'sign' | 'score' | 'sets', ...texts: [string, string]) {
  texts.forEach((text, seat) => byTestId(`${testId}-${seat}`).should('have.text', text));
}
