// First use: pair, choose a site, map, answer a few cards, see the first finding.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LinkStatus } from "../../link/link";
import type { AccountView } from "../../link/protocol";
import { useCall } from "../hooks";
import { LinkHelp } from "../link-help";
import { Questions } from "../question";
import { Card, Glyph, PageHeading, Ready } from "./layout";
import { Headline } from "./overview/headline";
import { WorstLeak } from "./overview/leaks";
import type { GeneralProps } from "./routes";
import { AccountJobs, AddSite, SiteList } from "./sites";

const STEPS = ["Pair", "Choose a site", "Map", "Answer", "First finding"];
const [PAIR, SITE, MAP, ANSWER, FINDING] = [0, 1, 2, 3, 4];

function Guide({ step, children }: { step: number; children: ComponentChildren }) {
  return (
    <div class="guide stack">
      <PageHeading
        title="Welcome to WhoSees"
        lead="See what your posts give away, to whom, and how to fix it. Setting up takes a few minutes."
      />
      <ol class="stepper" aria-label="Steps">
        {STEPS.map((name, place) => (
          <li
            key={name}
            class={place < step ? "passed" : ""}
            aria-current={place === step ? "step" : undefined}
          >
            <span class="number">
              {place < step ? <Glyph path="M5 12.5l5 5l9-10" size={16} /> : place + 1}
            </span>
            {name}
          </li>
        ))}
      </ol>
      {children}
    </div>
  );
}

export function PairingStep({ status }: { status: LinkStatus }) {
  return (
    <Guide step={PAIR}>
      <div class="card">
        <LinkHelp status={status} />
      </div>
    </Guide>
  );
}

export function GuidePage({ account }: GeneralProps) {
  if (account) return <AccountSteps account={account} />;
  return (
    <Guide step={SITE}>
      <Card
        title="Choose a site"
        lead="WhoSees reads only the sites that you switch on, and only your own account."
      >
        <AddSite />
        <SiteList accounts={[]} />
      </Card>
      <ExportOffer />
    </Guide>
  );
}

function ExportOffer() {
  return (
    <Card
      title="Or bring your history in one file"
      lead="Most sites let you download all that you have posted."
      action={
        <a class="button" href="#import">
          Add an export
        </a>
      }
    />
  );
}

function AccountSteps({ account }: { account: AccountView }) {
  const mapped = account.jobs.filter((job) => job.finished).length > 1;
  const [step, setStep] = useState(mapped ? ANSWER : MAP);
  return (
    <Guide step={step}>
      {step === MAP && (
        <Card
          title="Let WhoSees look around"
          lead={`It has found your ${account.site_label} account. Your circles tell it who can see a post, and your history what is already out.`}
        >
          <AccountJobs account={account} />
        </Card>
      )}
      {step === MAP && <ExportOffer />}
      {step === ANSWER && (
        <Card
          title="Answer a few questions"
          lead="WhoSees learns who should see what from a few answers. Stop whenever you like."
        >
          <Questions account={account.key} cards />
        </Card>
      )}
      {step === FINDING && <FirstFinding account={account} />}
      <div class="row">
        {step > MAP && (
          <button type="button" onClick={() => setStep(step - 1)}>
            Back
          </button>
        )}
        <span class="grow" />
        {step < FINDING ? (
          <button
            type="button"
            class={mapped || step > MAP ? "primary" : ""}
            onClick={() => setStep(step + 1)}
          >
            Continue
          </button>
        ) : (
          <a class="button primary" href="#overview">
            See the whole picture
          </a>
        )}
      </div>
    </Guide>
  );
}

function FirstFinding({ account }: { account: AccountView }) {
  const summary = useCall({ type: "summary", account: account.key });
  return (
    <Ready of={summary}>
      {(summary) => (
        <>
          <Headline summary={summary} />
          {summary.worst[0] && (
            <Card title="Your first finding">
              <WorstLeak leak={summary.worst[0]} />
            </Card>
          )}
        </>
      )}
    </Ready>
  );
}
