// How to ask each site for an export.
import { Card } from "../layout";

const ACCOUNTS_CENTRE =
  "Choose “Export your information” (or “Download your information”), then your profile, then export to your device.";

const SITES: { name: string; url?: string; steps: string[]; wait: string }[] = [
  {
    name: "Facebook",
    url: "https://accountscenter.facebook.com/info_and_permissions/dyi",
    steps: [
      ACCOUNTS_CENTRE,
      "Set the date range to “All time” and the format to JSON. HTML works too, but says less.",
      "You can leave out messages, and set media quality to low.",
      "If it comes as several zips, drop them here together.",
    ],
    wait: "From minutes to a few days",
  },
  {
    name: "Instagram",
    url: "https://accountscenter.instagram.com/info_and_permissions/dyi",
    steps: [ACCOUNTS_CENTRE, "Set the date range to “All time” and the format to JSON. HTML does not work."],
    wait: "From minutes to a few days",
  },
  {
    name: "X",
    url: "https://x.com/settings/download_your_data",
    steps: [
      "In Settings, open “Your account”, then “Download an archive of your data”.",
      "Confirm that it is you, and press “Request archive”.",
    ],
    wait: "A day or more",
  },
  {
    name: "Mastodon",
    steps: [
      "On your server, open Preferences, then “Import and export”, then “Data export”.",
      "Press “Request your archive”.",
      "On the same page, download the CSV files of follows and lists. Drop them here with the archive.",
    ],
    wait: "Usually minutes",
  },
  {
    name: "Bluesky",
    url: "https://bsky.app/settings/account",
    steps: ["In Settings, open “Account”, then “Export my data”.", "Download the CAR file."],
    wait: "At once",
  },
  {
    name: "Reddit",
    url: "https://www.reddit.com/settings/data-request",
    steps: ["Ask for the data from your full time at Reddit.", "The link comes to your Reddit inbox."],
    wait: "Up to 30 days",
  },
  {
    name: "LinkedIn",
    url: "https://www.linkedin.com/mypreferences/d/download-my-data",
    steps: [
      "Choose the larger data archive, and press “Request archive”.",
      "Wait for the second email. The first download has no posts in it.",
    ],
    wait: "About a day",
  },
];

export function Requests() {
  return (
    <Card title="How to get your export" lead="It is free. The site tells you when the file is ready.">
      <div class="rows requests">
        {SITES.map(({ name, url, steps, wait }) => (
          <details key={name}>
            <summary>
              <b>{name}</b> <span class="soft small">{wait}</span>
            </summary>
            <ol>
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            {url && (
              <a class="button" href={url} target="_blank" rel="noreferrer">
                Open {name}’s export page
              </a>
            )}
          </details>
        ))}
      </div>
    </Card>
  );
}
