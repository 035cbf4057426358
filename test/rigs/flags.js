/** All 18 of the game's flags as it spells them, in the three launches that their contradictions force. */
export const FLAG_SETS = [
  ['-widescreen', '-artres600', '-skipmenu', '-autoplay=zen', '-record', '-recnum=3', '-nod3d9'],
  ['-4x3', '-artres768', '-playback', '-play', '-playnum=2', '-demofile=run.dmo', '-autoplay'],
  ['-artres1200', '-noacceleration', '-changedir=C:\\Mods', '-screensaver', '-crash'],
];
