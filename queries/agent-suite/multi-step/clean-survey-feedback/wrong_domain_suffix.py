"""Takes any domain that ends in the staff domain's letters for a subdomain of it."""

import solution

solution.is_staff = lambda email: email.endswith("staff.example.org")
solution.main()
