// English words for the name filter.

function list(words: string): string[] {
  return words.trim().split(/\s+/);
}

/** No ordinary word or name contains these, so they are refused inside a longer word too. */
export const UNMISTAKABLE = list(`
  arsehole asshole bitch blowjob bollocks buttplug cocksuck cumshot deepthroat dickhead doggystyle
  ejaculat faggot fellatio fingerbang fuck gangbang handjob hentai jerkoff masterbat masturbat nigger
  orgasm phuck shithead
`);

/** Refused as whole words, since Scunthorpe, Harshit and Penistone contain them. */
export const WHOLE_WORDS = list(`
  africoon anal anus arse arsed ass asses bastard bastards bestiality bollock boob boobies boobs
  chingchong chink chinks cock cocks cuck cuckold cum cunt cunts dck dicks dildo dildos fag fags fck
  fcking fcuk fisting fuk fuker fuking fukk fuq fvck fvcking fxck hookers incest jackass jizz kikes nigga
  niggas niggaz orgies orgy penis penises piss pissed pisser pissing porn pornhub porno pornography prick
  pricks pussies pussy rape raped raping rapist rapists retard retarded retards sex sexy shit shite shits
  shitter shitting shitty slut sluts slutty spastic tiddies tit tits titties titty trannies tranny turd
  turds twat twats vagina vaginas wank wanker wankers wanking whore whores
`);

/** Also real names or ordinary words, as in Dick Smith and Río Negro. Refused alone, or with one of `COMPANIONS`. */
export const AMBIGUOUS = list('coon dick dyke hooker kike negro semen');

/** Words that insults are built with, as in "dumbass", "BigDick" and "shitface". */
export const COMPANIONS = list(`
  bag big boy brain bull dip dog dumb eat eater face fat giant girl hard hat head hole holes horse hot
  huge kick king kiss lick licker lil little load lord love lover master mr my off show small smart stain
  star stupid suck sucker sucks tiny ur wad wipe xx xxx you your
`);

/** Ordinary words and phrases that the lists above would catch. */
export const EXCEPTIONS = ['blue tit', 'cum laude', 'de cock', 'snigger', 'tit for tat'];
