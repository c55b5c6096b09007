from manaquest.server.printouts import KEPT


def test_a_page_opens_without_a_key_apart_from_the_client_until_it_is_old(host, stranger):
    def make():
        return host.post("/api/printouts", json={"text": "4 Shock"}).json()["path"]

    path = make()
    page = stranger.get(f"/{path}")
    assert "Shock" in page.text
    assert "sandbox allow-scripts allow-modals;" in page.headers["content-security-policy"]
    for _ in range(KEPT):
        make()
    assert stranger.get(f"/{path}").status_code == 404


def test_an_id_is_never_a_path_and_a_draft_says_its_faulty_line(host, home):
    (home / "list.txt").write_text("4 Shock")
    refused = host.post("/api/printouts", json={"kind": "deck", "id": str(home / "list.txt")})
    assert "No deck is called" in refused.json()["error"]
    faulty = host.post("/api/printouts", json={"text": 'kind = "deck"\nmain = "4 Shok"'})
    assert faulty.json()["error"].startswith('The draft, line 2: no card is called "Shok"')


def test_a_pasted_campaign_names_ids_but_no_files(host):
    def make(encounter):
        text = f'kind = "campaign"\nstages = [{{ encounter = "{encounter}" }}]'
        return host.post("/api/printouts", json={"text": text})

    assert make("the-toll-road").is_success
    assert "cannot name a file" in make("pyproject.toml").json()["error"]
