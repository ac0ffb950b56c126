/** A cursor at the far end of a list is the worst case of each direction. */
const WALKS = [
  ["Next", "Previous"],
  ["Last", "Previous", "Next"],
];

/** The first and the last page of a list, as its pager reaches them. None for a page without one. */
export async function byPager(origin: string, start: string): Promise<string[]> {
  const reached: string[] = [];
  for (const labels of WALKS) {
    let address: string | undefined = start;
    for (const label of labels) address &&= await linkIn(origin + address, label);
    if (address) reached.push(address);
  }
  return reached;
}

async function linkIn(url: string, label: string): Promise<string | undefined> {
  const html = await (await fetch(url)).text();
  const link = new RegExp(`<a href="([^"]*)"[^>]*>${label}</a>`).exec(html);
  return link?.[1]?.replaceAll("&amp;", "&");
}
