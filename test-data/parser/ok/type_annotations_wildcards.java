class C { A<@B ?, @B ? extends @D E, ? super @D int @F []> a; }
