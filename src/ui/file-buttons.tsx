import type { JSX } from "preact";
import { decodeText, type TextOptions } from "../base/encoding.ts";
import { MAX_FILE_BYTES } from "../base/text.ts";

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  // With a type of its own, a browser might add that type's ending to the name.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

export function FilesButton(props: {
  label: string;
  isFolder?: boolean;
  isSeveral?: boolean;
  onFiles(files: [File, ...File[]]): void;
}): JSX.Element {
  function open(input: HTMLInputElement): void {
    const [first, ...others] = input.files ?? [];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
    if (first) props.onFiles([first, ...others]);
  }
  return (
    <label class="button">
      {props.label}
      <input
        type="file"
        class="unseen"
        multiple={props.isSeveral}
        {...(props.isFolder && { webkitdirectory: true })}
        onChange={(event) => open(event.currentTarget)}
      />
    </label>
  );
}

/** For one file of text. `read` gives the text, or throws what is wrong with it. */
export function FileButton(
  props: TextOptions & {
    label: string;
    onFile(name: string, read: () => string): void;
  },
): JSX.Element {
  async function open([file]: [File, ...File[]]): Promise<void> {
    const bytes = new Uint8Array(await file.slice(0, (props.maxBytes ?? MAX_FILE_BYTES) + 1).arrayBuffer());
    props.onFile(file.name, () => decodeText(bytes, props));
  }
  return <FilesButton label={props.label} onFiles={open} />;
}
