import { againstBots } from './against-bots';
import { againstPeople } from './against-people';
import { readPeople } from './people';
import { speed } from './speed';

const path = process.argv[2];
// Read first, so that a bad file is refused before minutes of sparring.
const people = path ? readPeople(path) : null;

const targets = [...againstBots(), ...(people ? againstPeople(people) : []), ...speed()];

console.log();
for (const { name, met } of targets) console.log(`${met ? 'Met   ' : 'MISSED'} ${name}`);
if (!people)
  console.log('Not measured against people: add their file, as in npm run bench:cpu -- throws.csv');
if (targets.some(({ met }) => !met)) process.exitCode = 1;
