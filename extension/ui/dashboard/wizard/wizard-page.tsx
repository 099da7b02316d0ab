import { useEffect, useRef, useState } from "preact/hooks";
import type { AccountView, WizardOverview } from "../../../link/protocol";
import { useCall } from "../../hooks";
import { Glyph, PageHeading, Ready } from "../layout";
import { Basis } from "./basis";
import { Circles } from "./circles";
import { capital, Tabs } from "./controls";
import { EditorContext, useNewEditor } from "./editor";
import { useEveryone } from "./friends";
import { FriendMapCard } from "./map/friend-map";
import { NeverList } from "./never";
import { QuestionCard, TopicPage } from "./topic-page";
import { PublicTopics, TopicTiles } from "./topics";
import "./wizard.css";

interface Props {
  account: AccountView;
  overview: WizardOverview;
}

function CirclesView({ account, overview }: Props) {
  const list = useCall({ type: "circles", account: account.key });
  const everyone = useEveryone(overview);
  return (
    <>
      {" "}
      <FriendMapCard />
      <div class="columns">
        <Ready of={list}>{({ circles }) => <Circles circles={circles} everyone={everyone} />}</Ready>
        <Basis account={account} overview={overview} />
      </div>
    </>
  );
}

function AllTopics({ account, overview, open }: Props & { open(topic: string): void }) {
  if (!overview.per_friend) return <PublicTopics topics={overview.topics} site={account.site_label} />;
  const tiles = <TopicTiles topics={overview.topics} open={open} />;
  if (!overview.friends) {
    return (
      <>
        <Basis account={account} overview={overview} />
        {tiles}
      </>
    );
  }
  return (
    <Tabs
      label="Who should see what"
      tabs={[
        {
          label: "Topics",
          view: (
            <>
              <QuestionCard />
              {tiles}
            </>
          ),
        },
        { label: "Circles", view: <CirclesView account={account} overview={overview} /> },
        { label: "Never list", view: <NeverList overview={overview} /> },
      ]}
    />
  );
}

export function WizardPage({ account }: { account: AccountView }) {
  const overview = useCall({ type: "wizard", account: account.key });
  const editor = useNewEditor(account.key);
  // Not in the address: browsers keep addresses, and a topic can itself be telling.
  const [visit, setVisit] = useState<{ topic: string; open: boolean }>();
  const topic = visit?.open ? overview.value?.topics.find(({ id }) => id === visit.topic) : undefined;
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!visit) return;
    if (visit.open) scrollTo(0, 0);
    page.current?.querySelector<HTMLElement>(visit.open ? ".back" : `[data-topic="${visit.topic}"]`)?.focus();
  }, [visit]);

  return (
    <EditorContext.Provider value={editor}>
      <div class="wizard" ref={page}>
        {topic ? (
          <>
            <button
              type="button"
              class="quiet back row"
              onClick={() => setVisit({ topic: topic.id, open: false })}
            >
              <Glyph path="M15 6l-6 6l6 6" size={16} /> All topics
            </button>
            <PageHeading title={capital(topic.label)} />
            <TopicPage key={topic.id} summary={topic} />
          </>
        ) : (
          <>
            <PageHeading
              title="Who should see what"
              lead="Say who you would tell, and WhoSees warns you when a post reaches anyone else. Nothing here changes your account on the site."
            />
            <Ready of={overview}>
              {(overview) => (
                <AllTopics
                  account={account}
                  overview={overview}
                  open={(topic) => setVisit({ topic, open: true })}
                />
              )}
            </Ready>
          </>
        )}
      </div>
    </EditorContext.Provider>
  );
}
