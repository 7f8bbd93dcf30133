# An order that waits for a yes. Start the shop with `python benchmarks/real_apps.py oscar --serve`, and set
# SHOP_PASSWORD to the password that benchmarks/apps/oscar/app.py gives its shopper. Then:
#   parser-agent flow run examples/flows/order.yaml --secret SHOP_PASSWORD --yes --out outputs/order
#   parser-agent flow continue outputs/order --approve
inputs:
  shop: http://127.0.0.1:8471
  product: Copper kettle
role: operator
steps:
  - browse: ${shop}/accounts/login/
  - enter: {text: shopper@example.org, into: Email address under Log In}
  - enter: {text: '{{SHOP_PASSWORD}}', into: Password under Log In}
  - open: Log In
  - verify: Welcome back
  - do: Find the "${product}" and add it to my cart.
  - verify: ${product} has been added to your cart
  - browse: ${shop}/checkout/
  - open: Ship to this address for Mill Lane
  - open: Continue
  - stop_before: Place order
  - open: Place order
  - verify: Your order has been placed
