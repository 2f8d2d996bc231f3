/** What `scripts/android-project` adds to the Android app's activity. */
declare const adjutantAndroid: { askForLocalNetwork: () => void } | undefined;

/** From Android 17, no phone can reach an app until its user has allowed it. */
export function askForLocalNetwork(): void {
  if (typeof adjutantAndroid !== 'undefined') adjutantAndroid.askForLocalNetwork();
}
