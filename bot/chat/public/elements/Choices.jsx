import { Button } from "@/components/ui/button";
import { Package, ThumbsDown, ThumbsUp } from "lucide-react";

// The parcel behind it shows until a picture has loaded, and stays if it never does.
const reveal = (event) => (event.currentTarget.style.opacity = 1);

const Rating = ({ question, taps }) => (
  <div className="rating" role="group" aria-label={question}>
    {question}
    {taps.map(({ good, name, text, chosen }) => (
      <button key={name} type="button" aria-pressed={chosen} onClick={() => chosen || sendUserMessage(text)}>
        {good ? <ThumbsUp aria-hidden="true" /> : <ThumbsDown aria-hidden="true" />}
        {name}
      </button>
    ))}
  </div>
);

function buttons() {
  const pictures = new Map(Object.entries(props.pictures));
  return (
    <div className={pictures.size ? "choices pictured" : "choices"}>
      {props.choices.map((choice) => (
        <Button key={choice} variant="outline" onClick={() => sendUserMessage(choice)}>
          {pictures.has(choice) && (
            <span className="thumbnail" aria-hidden="true">
              <Package />
              <img referrerPolicy="no-referrer" loading="lazy" src={pictures.get(choice)} alt="" onLoad={reveal} />
            </span>
          )}
          {choice}
        </Button>
      ))}
    </div>
  );
}

// A button only types its text, so pressing it and typing it are one path.
export default function Choices() {
  if (!props.choices.length && !props.rating) return null;
  return (
    <>
      {props.choices.length > 0 && buttons()}
      {props.rating && <Rating {...props.rating} />}
    </>
  );
}
