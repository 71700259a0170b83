export function Menu() {
  return (
    <p>
      <a href="games/mango/guide" target="_blank" rel="noreferrer">
        Field guide
      </a>
      <span className="muted">: what wins, and every item and Shmollux, in a new tab.</span>
    </p>
  );
}
