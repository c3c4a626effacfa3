"""What people ask for in a fight. Each checks that it is allowed, and hands a deed to the tracker."""
