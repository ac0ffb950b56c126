const relative = (observatory, file) => file.slice(observatory.folder.length + 1);

/** The file that each action is cited in. */
export const filesOf = (observatory) =>
  observatory.items("actions").map(({ source }) => relative(observatory, source.file));

/** Every file that has held an action, and whether it still does. */
export function placesOf(observatory, name) {
  const { source } = observatory.items("actions").find((item) => item.name === name);
  const { places } = observatory.get(`records/${source.record}`);
  return places.map(({ file, presence }) => `${relative(observatory, file)} ${presence}`);
}
