import { stored } from '@/ui/shared/kit/stored';

/** Who was last signed in here, until they sign out here too. */
export const storedSignedInAs = stored({
  key: 'roshambo.signed-in-as',
  read: (value) => (typeof value === 'string' ? value : null),
});

export function forgetSignIn(): void {
  storedSignedInAs.set(null);
}
