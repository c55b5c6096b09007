export function Failure({ text, retry }: { text?: string; retry?: () => void }) {
  if (!text) return null;
  return (
    <p class="failure" role="alert">
      {text}
      {retry && (
        <button type="button" class="button" onClick={retry}>
          Try again
        </button>
      )}
    </p>
  );
}
