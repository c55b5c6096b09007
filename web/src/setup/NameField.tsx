const NAME_LETTERS = 24;

export function NameField({ value, onChange }: { value: string; onChange: (to: string) => void }) {
  return (
    <label class="name-field">
      Your name
      <input
        name="name"
        required
        maxLength={NAME_LETTERS}
        autocomplete="nickname"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
