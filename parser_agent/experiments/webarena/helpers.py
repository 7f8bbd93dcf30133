"""The `func:` calls in the task files. They are parsed, and never run as Python."""

import ast
import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from parser_agent.core.errors import EnvError, InputError
from parser_agent.experiments.webarena.matching import EITHER

_ADMIN = {"username": "admin", "password": "admin1234"}
"""The published login of the benchmark's shop."""
_SECONDS = 60
_ORDERED = """[...document.querySelectorAll('#my-orders-table tbody')].map(row => ({
  name: row.querySelector('td.name').innerText, sku: row.querySelector('td.sku').innerText.trim(),
  quantity: row.querySelector('td.qty')?.innerText ?? '',
  options: Object.fromEntries(
    [...row.querySelectorAll('td.name dt')].map(t => [t.innerText, t.nextElementSibling.innerText])),
}))"""
_COMMENTS = """(() => {
  const author = post => post?.querySelector('.fg-inherit')?.innerText ?? '';
  return [...document.querySelectorAll('.comment')].map(comment => ({
    author: author(comment), text: comment.querySelector('.comment__content')?.innerText ?? '',
    time: Date.parse(comment.querySelector('time')?.dateTime) || 0,
    answers: author(comment.parentElement.closest('.comment') ?? document.querySelector('#main .submission__info')),
  }));
})()"""


def parsed(call: str, last_url: str = "") -> tuple[str, list[Any]]:
    """A helper's name, and its arguments without the page."""
    try:
        tree: Any = ast.parse(call.removeprefix("func:").strip(), mode="eval").body
        given = [ast.literal_eval(one) for one in tree.args if getattr(one, "id", "") != "__page__"]
        name = tree.func.id
    except (SyntaxError, ValueError, AttributeError) as error:
        raise InputError(f"{call!r} is no plain call of a helper") from error
    if name.startswith("_") or not callable(getattr(Helpers, name, None)):
        raise InputError(f"the helper {name} is not known")
    return name, [last_url if one == "__last_url__" else one for one in given]


@dataclass(frozen=True)
class Helpers:
    """Each has the name that the task files use. `_evaluate` runs a script on the page that is being checked."""

    _evaluate: Callable[[str], Any]

    def get_query_text(self, selector: str) -> str:
        return self._evaluate(f"document.querySelector({json.dumps(selector)}).textContent") or ""

    def get_query_text_lowercase(self, selector: str) -> str:
        return self.get_query_text(selector).lower()

    def reddit_get_post_url(self, url: str) -> str:
        address = urlsplit(url)
        folders = address.path.split("/")[1:4]
        if len(folders) > 2 and folders[0] == "f":
            return f"{address.scheme}://{address.netloc}/{'/'.join(folders)}/"
        return url

    def reddit_get_latest_comment_content_by_username(self, user: str) -> str:
        return self._latest_comment(user).get("text", "")

    def reddit_get_parent_comment_username_of_latest_comment_by_username(self, user: str) -> str:
        return self._latest_comment(user).get("answers", "")

    def gitlab_get_project_memeber_role(self, account: str) -> str:
        accounts = self._texts("td[data-label='Account'] span.gl-avatar-labeled-sublabel")
        return dict(reversed(list(zip(accounts, self._texts("td.col-max-role span"), strict=False)))).get(
            f"@{account}", ""
        )

    def shopping_get_latest_order_url(self) -> str:
        newest = {"[sortOrders][0][field]": "created_at", "[sortOrders][0][direction]": "DESC", "[pageSize]": "1"}
        (order,) = _shop("orders", {f"searchCriteria{key}": value for key, value in newest.items()})["items"][:1]
        return f"{os.environ['SHOPPING']}/sales/order/view/order_id/{int(order['increment_id'])}/"

    def shopping_get_sku_latest_review_author(self, sku: str) -> str:
        return str(_latest_review(sku).get("nickname", ""))

    def shopping_get_sku_latest_review_text(self, sku: str) -> str:
        return str(_latest_review(sku).get("detail", ""))

    def shopping_get_sku_latest_review_rating(self, sku: str) -> str:
        return str(review["ratings"][0]["percent"]) if (review := _latest_review(sku)) else ""

    def shopping_get_order_product_name_list(self) -> str:
        return EITHER.join(product["name"] for product in self._evaluate(_ORDERED) or ())

    def shopping_get_order_product_quantity(self, skus: str) -> int:
        return int("".join(filter(str.isdecimal, self._ordered(skus).get("quantity", "").strip().split("\n")[0])) or 0)

    def shopping_get_order_product_option(self, sku: str, option: str) -> str:
        return str(self._ordered(sku).get("options", {}).get(option, ""))

    def shopping_get_product_attributes(self, names: str) -> str:
        rows = "#productDetails_detailBullets_sections1 > tbody > * > :nth-child"
        pairs = zip(self._texts(f"{rows}(1)"), self._texts(f"{rows}(2)"), strict=False)
        return ", ".join(
            value for name, value in pairs if any(one.lower() in name.lower() for one in names.split(EITHER))
        )

    def shopping_get_product_price(self) -> float:
        price = "document.querySelector('.product-info-price .price-final_price > span > span').innerText"
        return self._evaluate(f"parseFloat({price}.slice(1)) || 0") or 0

    def shopping_get_num_reviews(self) -> int:
        return (
            self._evaluate("parseInt(document.querySelector('#tab-label-reviews-title').innerText.split(' ')[1]) || 0")
            or 0
        )

    def _texts(self, selector: str) -> list[str]:
        return self._evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map(one => one.innerText)") or []

    def _ordered(self, skus: str) -> dict[str, Any]:
        return next((one for one in self._evaluate(_ORDERED) or () if one["sku"] in skus.split(EITHER)), {})

    def _latest_comment(self, user: str) -> dict[str, str]:
        own = [comment for comment in self._evaluate(_COMMENTS) or () if comment["author"] == user]
        return max(own, key=lambda comment: comment["time"], default={})


def _latest_review(sku: str) -> dict[str, Any]:
    return dict(next(reversed(_shop(f"products/{sku}/reviews")), {}))


def _shop(path: str, query: dict[str, str] | None = None) -> Any:
    import requests

    try:
        shop = os.environ["SHOPPING"]
        token = requests.post(f"{shop}/rest/default/V1/integration/admin/token", json=_ADMIN, timeout=_SECONDS).json()
        reply = requests.get(
            f"{shop}/rest/V1/{path}", query, headers={"Authorization": f"Bearer {token}"}, timeout=_SECONDS
        )
        reply.raise_for_status()
        return reply.json()
    except requests.RequestException as error:
        raise EnvError(f"the check could not ask the shop for {path}: {error}") from error
