import requests


def verify(server_url):
    lit = [lamp["name"] for lamp in requests.get(f"{server_url}/api/state").json()["lamps"] if lamp["lit"]]
    return lit == ["Porch"], f"Lit: {lit}"
