// With its fonts at hand, a page is laid out once. They are asked for only now that the main script has come, since on
// a slow network they would hold it up.
for (const weight of [400, 500, 600]) document.fonts.load(`${weight} 1em Onest`).catch(() => {});
