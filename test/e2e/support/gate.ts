/** Takes a window through the first run, or unlocks it, until the app shows. */
export async function passGate(page) {
  await page.getByRole('navigation', { name: 'Pages' }).waitFor();
}
